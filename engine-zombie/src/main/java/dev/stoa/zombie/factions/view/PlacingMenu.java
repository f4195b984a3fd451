package dev.stoa.zombie.factions.view;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.zombie.factions.rules.Contest;
import dev.stoa.zombie.factions.rules.Position;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import dev.stoa.zombie.village.view.RingGrid;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The places, each with whom a person there would strike, and who would strike them. Taken ones stay, so that plain mode's numbers are theirs. */
public final class PlacingMenu {
    private static final List<Action> ACTIONS = IntStream.range(0, Contest.PLACES)
            .mapToObj(place -> Action.of("place:" + (place + 1), "Take place " + (place + 1))
                    .at(RingGrid.cellOf(place, Contest.PLACES)))
            .toList();

    private final Contest contest;
    private final Position position;
    private final Kind own;

    PlacingMenu(Contest contest, Position position) {
        this.contest = contest;
        this.position = position;
        this.own = contest.kindOf(contest.seatToMove(position));
    }

    /** Takes the place counted from 0. */
    public static Action action(int place) {
        return ACTIONS.get(place);
    }

    Menu menu(Function<Village, Scene> previews) {
        List<MenuItem> items = IntStream.range(0, Contest.PLACES)
                .mapToObj(place -> neighbour(place).isAlive()
                        ? MenuItem.submenu("Place " + (place + 1), List.of()).disabled("taken")
                        : item(place).withLazyPreview(() -> previews.apply(contest.withPlaced(position, place))))
                .toList();
        return new Menu(
                own.name() + ": person " + (position.placed() / Contest.SEATS.size() + 1) + " of "
                        + Contest.PLACES / Contest.SEATS.size(),
                items);
    }

    private MenuItem item(int place) {
        Person ahead = neighbour(place + 1);
        Person behind = neighbour(place - 1);
        Text note = Text.of(isEnemy(ahead) ? (behind.isAlive() ? "strikes, " : "strikes") : "", Style.GAIN)
                .then(
                        isEnemy(behind) ? "is struck" : behind.isAlive() ? "is safe" : "",
                        isEnemy(behind) ? Style.DANGER : Style.GAIN);
        String name = VillageRules.USUAL_NAMES.get(place);
        return MenuItem.action("Place " + (place + 1), action(place).id())
                .withNote(note)
                .withDetail(Text.of((ahead.isAlive()
                                ? name + (isEnemy(ahead) ? " will strike " : " will spare ") + describe(ahead) + "."
                                : name + " will strike any enemy in place " + (ahead.seat() + 1) + ".")
                        + "\n"
                        + (behind.isAlive()
                                ? describe(behind) + (isEnemy(behind) ? " will strike " : " will spare ") + name + "."
                                : "Any enemy in place " + (behind.seat() + 1) + " will strike " + name + ".")));
    }

    private Person neighbour(int place) {
        return position.village().places().get(Math.floorMod(place, Contest.PLACES));
    }

    private boolean isEnemy(Person person) {
        return person.isAlive() && !person.kind().equals(own);
    }

    private static String describe(Person person) {
        return VillageRules.USUAL_NAMES.get(person.seat()) + " ("
                + person.kind().name() + ")";
    }
}
