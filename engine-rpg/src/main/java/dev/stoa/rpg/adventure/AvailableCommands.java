package dev.stoa.rpg.adventure;

import dev.stoa.rpg.adventure.AdventureView.Phase;
import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The commands of each phase, in the order in which they are listed. */
public final class AvailableCommands {
    /** Commands are made a group at a time, so that finding a step does not make a market's hundred. */
    private interface Group {
        List<Command> list(AdventureView game);
    }

    private final Map<Phase, List<Group>> groups;

    @Inject
    AvailableCommands(
            PartyCommands party,
            PerkCommands perks,
            FightCommands fight,
            MovementCommands movement,
            MarketCommands market,
            InventoryCommands inventory) {
        groups = new EnumMap<>(Map.of(
                Phase.MUSTER, List.of(party::list),
                Phase.PROMOTION, List.of(perks::list),
                Phase.FIGHT, List.of(fight::attacks, fight::spells, fight::others, inventory::list),
                Phase.MAP,
                        List.of(
                                movement::steps,
                                movement::journeys,
                                SiteCommand::list,
                                market::list,
                                inventory::list)));
    }

    public List<Command> list(AdventureView game) {
        return groupsOf(game).stream()
                .flatMap(group -> group.list(game).stream())
                .toList();
    }

    public Optional<Command> find(AdventureView game, String id) {
        for (Group group : groupsOf(game)) {
            for (Command command : group.list(game)) {
                if (command.id().equals(id)) {
                    return Optional.of(command);
                }
            }
        }
        return Optional.empty();
    }

    private List<Group> groupsOf(AdventureView game) {
        return groups.getOrDefault(game.phase(), List.of());
    }
}
