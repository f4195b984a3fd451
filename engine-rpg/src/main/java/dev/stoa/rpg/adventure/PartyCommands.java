package dev.stoa.rpg.adventure;

import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.party.Roster;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Choosing the party. */
public final class PartyCommands {
    private final Roster roster;
    private final MapRules map;

    @Inject
    PartyCommands(Roster roster, MapRules map) {
        this.map = map;
        this.roster = roster;
    }

    List<Command> list(AdventureView game) {
        return Stream.concat(Stream.of(start(game)), roster.heroes().stream().map(kind -> toggle(game, kind)))
                .toList();
    }

    /** The heroes who were picked, or else the recommended ones. */
    public List<? extends HeroView> party(AdventureView game) {
        return game.heroes().isEmpty() ? recommended() : game.heroes();
    }

    private List<Hero> recommended() {
        return roster.recommended().stream().map(roster::recruit).toList();
    }

    public Command start(AdventureView view) {
        return Command.of(
                        "start",
                        () -> "Set out with "
                                + party(view).stream().map(HeroView::name).collect(Collectors.joining(", ")),
                        (game, log) -> map.setOut(
                                game, game.heroes.isEmpty() ? recommended() : List.copyOf(game.heroes), 0, log))
                .refusing(() -> party(view).size() < view.players().count() ? "a hero each" : null);
    }

    /** Picks a hero who is not in the party, or drops one who is. Several players pick in turn, and for good. */
    public Command toggle(AdventureView view, HeroKind kind) {
        HeroView picked = view.hero(kind.id());
        if (picked != null) {
            return Command.of("drop:" + kind.id(), () -> "Leave " + kind.name() + " behind", (game, log) -> {
                        game.heroes.removeIf(hero -> hero.id().equals(kind.id()));
                        log.say(() -> kind.name() + " stays behind.");
                    })
                    .refusing(() -> view.players().count() > 1
                            ? Players.name(view.players().seatOf(picked)) + "'s"
                            : null);
        }
        Command pick = Command.of("pick:" + kind.id(), () -> "Add " + kind.name() + " to the party", (game, log) -> {
            game.heroes.add(roster.recruit(kind));
            log.say(() -> kind.name() + " joins the party.");
        });
        return pick.refusing(() -> view.heroes().size() == Amounts.MOST_IN_A_SIDE ? "the party is full" : null);
    }

    /** Sets out if every player has a hero, and else picks one: a recommended hero, if any is left. */
    public Command next(AdventureView game) {
        return Stream.concat(
                        Stream.of(start(game)),
                        Stream.concat(roster.recommended().stream(), roster.heroes().stream())
                                .map(kind -> toggle(game, kind)))
                .filter(Command::allowed)
                .findFirst()
                .orElseThrow();
    }
}
