package dev.stoa.ui;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Card;
import dev.stoa.api.view.CardRow;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Mocked sessions with cards, selections, diagonal steps and aiming. */
public final class Tables {
    private static final Card TWO = Card.of("2c", "2♣", "two of clubs");
    private static final Card QUEEN = Card.of("qs", "Q♠", "queen of spades");
    private static final Card TEN = Card.of("th", "10♥", "ten of hearts").styled(Style.DANGER);
    private static final CardRow HAND = CardRow.of(List.of(TWO, QUEEN, TEN));
    private static final CardRow PILES = CardRow.of(List.of(
            Card.faceDown("stock", "stock").withCaption("31 left"),
            Card.emptySlot("pile", "empty pile").withCaption("Pile"),
            Card.FACE_DOWN));

    private Tables() {}

    /** A hand under two piles. One card may be played, one may not, and one goes onto the pile. */
    public static MatchSession hand() {
        return Fakes.session(
                Scene.of("Table", Split.rows(PILES, HAND)),
                Action.of("draw", "Draw").on("stock"),
                Action.of("play:2c", "Play the two").on("2c"),
                Action.of("play:qs", "Play the queen").on("qs").disabled("follow suit"),
                Action.of("drop:th", "Drop the ten").moving("th", "pile"));
    }

    /** Some of the hand are to be chosen. */
    public static MatchSession passing(int least, int most, Action... others) {
        List<Action> cards = HAND.cards().stream()
                .map(card -> Action.of(card.id(), card.name()).on(card.id()))
                .toList();
        Action pass = Action.of("pass", "Pass").choosing(cards, least, most);
        return Fakes.session(
                Scene.of("Table", HAND),
                Stream.concat(Stream.of(pass), Stream.of(others)).toArray(Action[]::new));
    }

    /** One or two things that the scene does not show are to be chosen. */
    public static MatchSession packing() {
        List<Action> things = List.of(
                Action.of("rope", "Rope"),
                Action.of("lamp", "Oil lamp"),
                Action.of("anvil", "Anvil").disabled("too heavy"));
        return Fakes.session(
                Scene.of("Shed", Text.of("What will you take?")),
                Action.of("pack", "Pack").choosing(things, 1, 2));
    }

    /** Two cells of a board are to be chosen. */
    public static MatchSession sowing() {
        Board field = Board.of(3, 2, cell -> Tile.EMPTY);
        List<Action> plots = field.cells().stream()
                .map(cell -> Action.of(cell.name(), "plot " + cell).at(cell))
                .toList();
        return Fakes.session(Scene.of("Field", field), Action.of("sow", "Sow").choosing(plots, 2, 2));
    }

    /** A card is laid on a cell. */
    public static MatchSession laying() {
        return Fakes.session(
                Scene.of("Table", Split.rows(Board.of(2, 2, cell -> Tile.EMPTY), HAND)),
                Action.of("lay:qs:a1", "Lay the queen on a1").on("qs").at(new Cell(0, 0)),
                Action.of("lay:qs:b2", "Lay the queen on b2").on("qs").at(new Cell(1, 1)));
    }

    /** A walker on b2 who can step in eight directions, and throw at c2 or c3. */
    public static MatchSession cave() {
        List<Action> actions = new ArrayList<>();
        for (Arrow arrow : Arrow.values()) {
            actions.add(Action.of(arrow.name(), "Go " + arrow).withArrow(arrow));
        }
        for (Arrow vertical : List.of(Arrow.UP, Arrow.DOWN)) {
            for (Arrow horizontal : List.of(Arrow.LEFT, Arrow.RIGHT)) {
                actions.add(Action.of(vertical + "_" + horizontal, "Go " + vertical + " and " + horizontal)
                        .withDiagonal(vertical, horizontal));
            }
        }
        actions.add(Action.of("throw:c3", "Throw at the bat").at(new Cell(2, 2)));
        actions.add(Action.of("throw:c2", "Throw at the rat").at(new Cell(2, 1)));
        MenuItem aim = MenuItem.submenu(
                        "Throw",
                        List.of(
                                MenuItem.action("Bat", "throw:c3").withNote(Text.of("40%")),
                                MenuItem.action("Rat", "throw:c2")
                                        .withPreview(Scene.of("The rat is hit", Board.of(3, 3, cell -> Tile.EMPTY)))))
                .withKey('t')
                .aimed();
        Board map = Board.of(3, 3, cell -> cell.name().equals("b2") ? Tile.of("@", "you") : Tile.EMPTY);
        return Fakes.session(
                Scene.of("Cave", map).withMenu(new Menu("Actions", List.of(aim))), actions.toArray(Action[]::new));
    }
}
