package example.reversi;

import dev.stoa.api.view.Cell;
import java.util.List;

/** What counts before the end: corners, which are never turned, the squares that give them away, and having moves. */
final class Evaluation {
    private static final List<Cell> CORNERS = List.of(new Cell(0, 0), new Cell(7, 0), new Cell(0, 7), new Cell(7, 7));

    private Evaluation() {}

    /** A payoff runs from 0 to 164, and an even game is worth half of that. */
    static double payoff(Reversi game, int seat) {
        int lead = strength(game, seat) - strength(game, 1 - seat);
        return 82 + 60.0 * lead / (Math.abs(lead) + 15);
    }

    private static int strength(Reversi game, int seat) {
        int strength = game.movesOf(seat).size();
        for (Cell corner : CORNERS) {
            Cell inside = corner.plus(corner.column() == 0 ? 1 : -1, corner.row() == 0 ? 1 : -1);
            strength += game.owner(corner) == seat ? 10 : game.owner(corner) < 0 && game.owner(inside) == seat ? -5 : 0;
        }
        return strength;
    }
}
