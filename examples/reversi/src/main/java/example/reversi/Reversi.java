package example.reversi;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.Tile;
import dev.stoa.api.view.Tint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rules. A square holds its owner's seat as a digit, or a dot. */
final class Reversi implements Game {
    static final List<String> SEATS = List.of("black", "white");
    private static final int SIDE = 8;

    private static final List<String> DISCS = List.of("●", "○");

    record State(String squares, int mover, Optional<Cell> last) {}

    private State state;
    private List<Action> moves;

    Reversi(State state) {
        this.state = state;
        this.moves = movesOf(state.mover());
    }

    @Override
    public int seatToMove() {
        return state.mover();
    }

    @Override
    public List<Action> actions() {
        return moves.isEmpty() ? List.of(Action.of("pass", "Pass: no disc can be turned")) : moves;
    }

    List<Action> movesOf(int seat) {
        List<Action> found = new ArrayList<>();
        for (int square = 0; square < SIDE * SIDE; square++) {
            Cell cell = new Cell(square % SIDE, square / SIDE);
            int turned =
                    state.squares().charAt(square) == '.' ? turnedBy(seat, cell).size() : 0;
            if (turned > 0) {
                found.add(Action.of("place:" + cell, "Place on " + cell + ", turning " + turned)
                        .at(cell));
            }
        }
        return found;
    }

    /** The discs that lie in unbroken lines between a cell and the seat's own. */
    private List<Cell> turnedBy(int seat, Cell cell) {
        List<Cell> turned = new ArrayList<>();
        for (int direction = 0; direction < 9; direction++) {
            int across = direction % 3 - 1;
            int down = direction / 3 - 1;
            int steps = 1;
            while (owner(cell.plus(across * steps, down * steps)) == 1 - seat) {
                steps++;
            }
            for (int i = 1; i < steps && owner(cell.plus(across * steps, down * steps)) == seat; i++) {
                turned.add(cell.plus(across * i, down * i));
            }
        }
        return turned;
    }

    /** The seat whose disc lies on a cell; below 0 for none. */
    int owner(Cell cell) {
        boolean onBoard = Math.min(cell.column(), cell.row()) >= 0 && Math.max(cell.column(), cell.row()) < SIDE;
        return onBoard ? state.squares().charAt(cell.row() * SIDE + cell.column()) - '0' : -1;
    }

    @Override
    public void apply(String actionId, Log log) {
        Optional<Cell> placed = Action.require(actions(), actionId).cell();
        int seat = state.mover();
        List<Cell> turned = placed.map(cell -> turnedBy(seat, cell)).orElse(List.of());
        char[] squares = state.squares().toCharArray();
        placed.ifPresent(cell -> squares[cell.row() * SIDE + cell.column()] = (char) ('0' + seat));
        turned.forEach(cell -> squares[cell.row() * SIDE + cell.column()] = (char) ('0' + seat));
        state = new State(new String(squares), 1 - seat, placed.or(state::last));
        moves = movesOf(1 - seat);
        log.say(() -> name(seat)
                + placed.map(cell -> " plays " + cell + ", turning " + turned.size() + ".")
                        .orElse(" passes."));
    }

    @Override
    public Scene view() {
        Text side = Text.EMPTY;
        for (int seat : List.of(0, 1)) {
            side = side.then("\n" + DISCS.get(seat) + " " + name(seat) + " " + discs(seat) + "\n", Style.STRONG);
        }
        side = side.then("\nYour score is your discs, and 100 more for a win.", Style.MUTED);
        return Scene.of(
                "Reversi", Split.columns(Board.of(SIDE, SIDE, this::tile), side).weighted(3, 1));
    }

    private Tile tile(Cell cell) {
        int seat = owner(cell);
        Tile tile = seat < 0 ? Tile.EMPTY : Tile.of(DISCS.get(seat), name(seat)).ownedBy(seat);
        return state.last().equals(Optional.of(cell)) ? tile.tinted(Tint.LAST_MOVE) : tile;
    }

    @Override
    public Optional<Outcome> outcome() {
        if (!moves.isEmpty() || !movesOf(1 - state.mover()).isEmpty()) {
            return Optional.empty();
        }
        int lead = Long.signum(discs(0) - discs(1));
        int winner = lead > 0 ? 0 : 1;
        Outcome end = lead == 0
                ? Outcome.of("draw", "A draw.")
                : Outcome.of(
                        SEATS.get(winner), name(winner) + " wins, " + discs(winner) + " to " + discs(1 - winner) + ".");
        long[] points = {discs(0) + (lead > 0 ? 100 : 0), discs(1) + (lead < 0 ? 100 : 0)};
        return Optional.of(end.withPayoffs(points).withScores(points));
    }

    @Override
    public Optional<Observation> observation(int seat) {
        return Optional.of(Observation.of(state.squares(), seat));
    }

    private long discs(int seat) {
        return state.squares().chars().filter(square -> square == '0' + seat).count();
    }

    private static String name(int seat) {
        return seat == 0 ? "Black" : "White";
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(1, state);
    }
}
