package dev.stoa.rpg.adventure;

import dev.stoa.rpg.adventure.AdventureView.Phase;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** The commands of each phase, in the order in which they are listed. */
@Singleton
public final class AvailableCommands {
    /** Lists commands. It may leave out those for goods that are not wanted. */
    private interface Source {
        List<Command> list(AdventureView game, Predicate<Good> wanted);
    }

    /** Commands whose ids all begin with one of some verbs. */
    private record Group(Source source, List<String> verbs) {
        boolean mayHave(String id) {
            for (String verb : verbs) {
                if (id.startsWith(verb)) {
                    return true;
                }
            }
            return false;
        }
    }

    private static final String ANY = "";
    /** The verbs of what a player does with their own heroes and gold. */
    private static final Set<String> ERRANDS =
            Set.of("buy", "buy-advised", "sell", "sell-spares", "drink", "equip", "unequip", "give");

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
            MechanicCommands added,
            PlayerCommands players,
            GoodsCatalog catalog) {
        this.catalog = catalog;

        Group trade = new Group(market::list, List.of("buy", "sell"));
        Group belongings = new Group(inventory::list, List.of("drink", "equip", "unequip"));
        Group gifts = group(inventory::gifts, "give");
        Group decisions = group(game -> game.mechanics().decisions(game), ANY);
        groups.put(Phase.PARTY_SELECTION, List.of(group(party::list, ANY)));
        groups.put(Phase.PERK_CHOICE, List.of(group(perks::list, ANY)));
        groups.put(
                Phase.FIGHT,
                List.of(
                        group(fight::attacks, "attack"),
                        new Group(fight::spells, List.of("cast")),
                        group(fight::abilities, "ability", "skill"),
                        group(fight::others, "guard", "repeat", "flee", "switch"),
                        belongings,
                        group(game -> MechanicCommands.commandsOf(added.inFight(game)), ANY)));
        groups.put(
                Phase.MAP,
                List.of(
                        group(movement::steps, "move"),
                        group(movement::exploring, "explore"),
                        group(movement::travels, "travel"),
                        group(sites::list, ANY),
                        trade,
                        belongings,
                        gifts,
                        group(players::calls, "call"),
                        group(game -> MechanicCommands.commandsOf(added.onMap(game)), ANY)));
        groups.put(Phase.ERRANDS, List.of(group(game -> List.of(players.done()), "done"), trade, belongings, gifts));
        groups.put(Phase.RELIC_CHOICE, List.of(decisions));
        groups.put(Phase.EVENT, List.of(decisions));
        groups.put(Phase.VOTE, List.of(group(game -> List.of(players.agree(), players.refuse()), ANY)));
    }

    private static Group group(Function<AdventureView, List<Command>> commands, String... verbs) {
        return new Group((game, wanted) -> commands.apply(game), List.of(verbs));
    }

    public List<Command> list(AdventureView game) {
        return groupsOf(game.phase()).stream()
                .flatMap(group -> group.source().list(game, good -> true).stream())
                .toList();
    }

    /** Searches the list. For speed it leaves out the groups that have other verbs, and the goods that the id does not name. */
    public Optional<Command> find(AdventureView game, String id) {
        return find(game, game.phase(), id);
    }

    Optional<Command> find(AdventureView game, Phase phase, String id) {
        Predicate<Good> named = catalog.namedIn(id);
        for (Group group : groupsOf(phase)) {
            if (group.mayHave(id)) {
                for (Command command : group.source().list(game, named)) {
                    if (command.id().equals(id)) {
                        return Optional.of(command);
                    }
                }
            }
        }
        return Optional.empty();
    }

    static boolean isErrand(Command command) {
        return ERRANDS.contains(command.id().split(":", 2)[0]);
    }

    private List<Group> groupsOf(Phase phase) {
        return groups.getOrDefault(phase, List.of());
    }
}
