package dev.stoa.rpg.adventure;

import dev.stoa.rpg.adventure.AdventureView.Phase;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The commands of each phase, in the order in which they are listed. */
public final class AvailableCommands {
    /** Some commands of a phase. It may leave out those for goods that are not wanted. */
    private interface Group {
        List<Command> list(AdventureView game, Predicate<Good> wanted);
    }

    private final Map<Phase, List<Group>> groups = new EnumMap<>(Phase.class);
    private final GoodsCatalog catalog;

    @Inject
    AvailableCommands(
            PartyCommands party,
            PerkCommands perks,
            FightCommands fight,
            MovementCommands movement,
            MarketCommands market,
            InventoryCommands inventory,
            SiteCommands sites,
            RelicCommands relics,
            EventCommands events,
            GoodsCatalog catalog) {
        this.catalog = catalog;
        groups.put(Phase.PARTY_SELECTION, List.of(all(party::list)));
        groups.put(Phase.PERK_CHOICE, List.of(all(perks::list)));
        groups.put(Phase.FIGHT, List.of(all(fight::attacks), fight::spells, all(fight::others), all(inventory::list)));
        groups.put(
                Phase.MAP,
                List.of(
                        all(movement::steps),
                        all(movement::journeys),
                        all(sites::list),
                        market::list,
                        all(inventory::list),
                        all(inventory::gifts)));
        groups.put(Phase.RELIC_CHOICE, List.of(all(relics::list)));
        groups.put(Phase.EVENT, List.of(all(events::list)));
    }

    private static Group all(Function<AdventureView, List<Command>> commands) {
        return (game, wanted) -> commands.apply(game);
    }

    public List<Command> list(AdventureView game) {
        return groupsOf(game).stream()
                .flatMap(group -> group.list(game, good -> true).stream())
                .toList();
    }

    /** Searches the list. For speed it stops at the group that has the id, and leaves out goods that the id does not name. */
    public Optional<Command> find(AdventureView game, String id) {
        Predicate<Good> named = catalog.namedIn(id);
        for (Group group : groupsOf(game)) {
            for (Command command : group.list(game, named)) {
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
