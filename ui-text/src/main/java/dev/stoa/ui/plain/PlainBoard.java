package dev.stoa.ui.plain;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Cell;
import dev.stoa.ui.controller.BoardCursor;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.TurnState;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Picks the cells of a board by their names. */
record PlainBoard(GameController controller, LineConsole console) {
    private static final Pattern CELLS = Pattern.compile("(?i)([a-z]+[0-9]+)(?:[ -]*([a-z]+[0-9]+))?");

    boolean isInUse() {
        return controller.turn().inputMode() == TurnState.InputMode.PICKING;
    }

    /** Takes a line such as {@code d3}, {@code e2 e4} or {@code e2e4}, and tells whether it was one. */
    boolean pick(String line) {
        Matcher names = CELLS.matcher(line);
        if (!names.matches() || !isInUse()) {
            return false;
        }
        Optional<Cell> first = Cell.named(names.group(1));
        Optional<Cell> second = Optional.ofNullable(names.group(2)).flatMap(Cell::named);
        if (first.isPresent() && second.isPresent()) {
            controller.cells().pickMove(first.get(), second.get());
        } else if (names.group(2) == null && first.isPresent()) {
            controller.cells().pick(first.get());
        } else {
            return false;
        }
        return true;
    }

    void listCells() {
        BoardCursor cursor = controller.cursor();
        String cells = cursor.legal().stream().map(Cell::name).collect(Collectors.joining(" "));
        console.say(cursor.origin()
                        .map(from -> "Type where to go from " + from + ": ")
                        .orElse("Type a cell: ")
                + cells);
    }

    /** Says what each legal cell does, which the full screen shows under the cursor. */
    void explainCells() {
        for (Cell cell : controller.cursor().legal()) {
            controller.cursor().endingAt(cell).stream()
                    .filter(Action::enabled)
                    .forEach(action -> console.say(cell + ": " + action.label()));
        }
    }
}
