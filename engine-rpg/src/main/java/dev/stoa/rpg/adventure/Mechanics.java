package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
import dev.stoa.rpg.mechanics.FightRulings;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.spi.Mechanic;
import dev.stoa.rpg.world.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The mechanics of one game, with their states: first the game's own, and then those of extensions. */
public final class Mechanics {
    private final List<MechanicSlot<?>> all = new ArrayList<>();
    private final List<MechanicSlot<?>> added = new ArrayList<>();
    private final List<BuiltInMechanic<?>> builtIn = new ArrayList<>();

    /** The mechanics that a scenario has, by id and in order. */
    public record InScenario(Map<String, Mechanic<?>> byId) {}

    Mechanics(InScenario active) {
        active.byId().forEach((id, mechanic) -> {
            if (mechanic instanceof BuiltInMechanic<?> own) {
                builtIn.add(own);
                all.add(new MechanicSlot<>(id, own, UnaryOperator.identity()));
            } else {
                added.add(MechanicSlot.guarded(id, mechanic));
            }
        });
        all.addAll(added);
    }

    public <S extends Record> Optional<S> state(Class<S> type) {
        return MechanicSlot.stateIn(all, type);
    }

    void set(Record state) {
        all.stream()
                .filter(slot -> slot.state().getClass() == state.getClass())
                .findFirst()
                .orElseThrow()
                .set(state);
    }

    void raise(MapEvent event, Adventure game, Log log) {
        builtIn.forEach(mechanic -> mechanic.on(event, game, log));
        if (!(event instanceof EngineEvent)) {
            added.forEach(slot -> slot.onMapEvent(event, new MapChanges(game, slot.id(), log)));
        }
    }

    public List<MechanicSlot<?>> all() {
        return all;
    }

    List<MechanicSlot<?>> added() {
        return added;
    }

    public FightRulings rulings() {
        return FightRulings.of(added);
    }

    List<BuiltInMechanic<?>> builtIn() {
        return builtIn;
    }

    /** The phase of the first mechanic that waits for a decision, or null if none does. */
    AdventureView.@Nullable Phase awaited(AdventureView game) {
        for (BuiltInMechanic<?> mechanic : builtIn) {
            AdventureView.Phase phase = mechanic.awaited(game);
            if (phase != null) {
                return phase;
            }
        }
        return null;
    }

    List<Command> decisions(AdventureView game) {
        return builtIn.stream()
                .filter(mechanic -> mechanic.awaited(game) != null)
                .findFirst()
                .orElseThrow()
                .decisions(game);
    }

    /** What they let the party do with the site that it stands on. */
    public List<Command> siteCommands(AdventureView game) {
        Site site = game.here();
        return site == null || builtIn.isEmpty()
                ? List.of()
                : builtIn.stream()
                        .flatMap(mechanic -> mechanic.commandsAt(game, site).stream())
                        .toList();
    }

    /** The states of the mechanics of extensions, by id. */
    public Map<String, Value> addedStates() {
        Map<String, Value> states = new LinkedHashMap<>();
        added.forEach(slot -> states.put(slot.id(), Mapper.write(slot.state())));
        return states;
    }

    public void measure(AdventureView game, Metrics metrics) {
        builtIn.forEach(mechanic -> mechanic.report(game, metrics));
        added.forEach(slot -> slot.measure(metrics));
    }
}
