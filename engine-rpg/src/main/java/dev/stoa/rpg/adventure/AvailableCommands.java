package dev.stoa.rpg.adventure;

import dev.stoa.api.view.Style;
import dev.stoa.rpg.adventure.AdventureView.Phase;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The commands of each phase, in the order in which they are listed. */
@Singleton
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
            PlayerCommands players,
            Setup setup,
            GoodsCatalog catalog) {
        this.catalog = catalog;
        UnaryOperator<Group> led = setup.players() == 1 ? group -> group : AvailableCommands::announced;
        List<Group> errands = List.of(market::list, all(inventory::list), all(inventory::gifts));
        groups.put(Phase.PARTY_SELECTION, List.of(all(party::list)));
        groups.put(Phase.PERK_CHOICE, List.of(all(perks::list)));
        groups.put(Phase.FIGHT, List.of(all(fight::attacks), fight::spells, all(fight::others), all(inventory::list)));
        groups.put(
                Phase.MAP,
                Stream.of(
                                Stream.of(all(movement::steps), all(movement::journeys), all(sites::list))
                                        .map(led),
                                errands.stream(),
                                Stream.of(led.apply(all(players::calls))))
                        .flatMap(some -> some)
                        .toList());
        groups.put(
                Phase.ERRANDS,
                Stream.concat(Stream.of(all(game -> List.of(players.done()))), errands.stream())
                        .toList());
        groups.put(Phase.RELIC_CHOICE, List.of(all(relics::list)));
        groups.put(Phase.EVENT, List.of(led.apply(all(events::list))));
        groups.put(Phase.VOTE, List.of(all(game -> List.of(players.agree(), players.refuse()))));
    }

    /** Tells the other players of what the leader chooses, where the log would have only what came of it. */
    private static Group announced(Group group) {
        return (view, wanted) -> group.list(view, wanted).stream()
                .map(command -> command.precededBy((game, log) -> log.say(
                        Style.STRONG,
                        () -> Players.name(game.players().leader()) + ": "
                                + command.label().get() + ".")))
                .toList();
    }

    private static Group all(Function<AdventureView, List<Command>> commands) {
        return (game, wanted) -> commands.apply(game);
    }

    public List<Command> list(AdventureView game) {
        return groupsOf(game.phase()).stream()
                .flatMap(group -> group.list(game, good -> true).stream())
                .toList();
    }

    /** Searches the list. For speed it stops at the group that has the id, and leaves out goods that the id does not name. */
    public Optional<Command> find(AdventureView game, String id) {
        return find(game, game.phase(), id);
    }

    Optional<Command> find(AdventureView game, Phase phase, String id) {
        Predicate<Good> named = catalog.namedIn(id);
        for (Group group : groupsOf(phase)) {
            for (Command command : group.list(game, named)) {
                if (command.id().equals(id)) {
                    return Optional.of(command);
                }
            }
        }
        return Optional.empty();
    }

    private List<Group> groupsOf(Phase phase) {
        return groups.getOrDefault(phase, List.of());
    }
}
