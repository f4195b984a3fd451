package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.spi.MapEvent;
import java.util.List;
import java.util.stream.Stream;

/** Remembers the monsters of the fights that have ended, for the journal and the player's profile. */
public final class MonstersMet implements BuiltInMechanic<MonstersMet.State> {
    public static final String ID = "stoa.bestiary";

    /** The monsters' ids. */
    public record State(List<String> monstersMet) {}

    @Override
    public String name() {
        return "Bestiary";
    }

    @Override
    public State initialState() {
        return new State(List.of());
    }

    public static List<String> in(AdventureView game) {
        return game.mechanics().state(State.class).map(State::monstersMet).orElse(List.of());
    }

    @Override
    public void on(MapEvent event, Adventure game, Log log) {
        if (event instanceof EngineEvent.Fought fought) {
            game.setMechanicState(new State(
                    Stream.concat(in(game).stream(), fought.band().stream().map(MonsterSpawn::monster))
                            .distinct()
                            .toList()));
        }
    }
}
