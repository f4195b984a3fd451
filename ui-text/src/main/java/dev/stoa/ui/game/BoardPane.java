package dev.stoa.ui.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.BoardMarks;
import dev.stoa.ui.controller.BoardCursor;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.MenuCursor;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The keys, the marks and the status line of a board whose cells can be picked. */
record BoardPane(GameController controller) {
    void press(Key key) {
        BoardCursor cursor = controller.cursor();
        key.arrow().ifPresent(cursor::move);
        if (key.is(Key.Type.TAB)) {
            cursor.moveToNextLegal();
        } else if (key.is(Key.Type.ENTER) || key.is(' ')) {
            cursor.cell().ifPresent(controller.cells()::pick);
        }
    }

    /** Where the arrows walk, cells take clicks but have no marks. */
    Optional<BoardMarks> marks(TurnState.InputMode mode) {
        BoardCursor cursor = controller.cursor();
        return controller.turn().surface().map(View::kind).flatMap(kind -> switch (mode) {
            case PICKING ->
                Optional.of(new BoardMarks(kind, cursor.cell(), cursor.origin(), Set.copyOf(cursor.legal())));
            case WALKING -> cursor.cell().map(any -> new BoardMarks(kind, Optional.empty(), cursor.origin(), Set.of()));
            case MENU ->
                Optional.of(controller.menuCursor())
                        .filter(MenuCursor::isInUse)
                        .map(led -> new BoardMarks(kind, led.cell(), led.destination(), Set.copyOf(led.legal())));
            case RUNNING, WAITING -> Optional.empty();
        });
    }

    /** Whose move it is, and what Enter would do. */
    StyledLine status() {
        StyledLine mover = StyledLine.of(
                controller.turn().toMove().map(words -> words + " · ").orElse(""), Style.STRONG);
        return controller.cursor().cell().map(cell -> mover.then(about(cell))).orElse(mover);
    }

    private StyledLine about(Cell cell) {
        BoardCursor cursor = controller.cursor();
        List<Action> here = cursor.endingAt(cell);
        String enabled =
                here.stream().filter(Action::enabled).map(Action::label).collect(Collectors.joining(", or "));
        if (!enabled.isEmpty()) {
            return StyledLine.of(enabled, Style.GAIN);
        }
        if (!here.isEmpty()) {
            return StyledLine.of(
                    SharedText.refusal(
                            here.get(0).label(), here.get(0).disabledReason().orElseThrow()),
                    Style.WARNING);
        }
        if (cursor.origin().isPresent()) {
            return StyledLine.of("From " + cursor.origin().get() + ": choose a marked cell", Style.PLAIN);
        }
        String name = controller
                .turn()
                .scene()
                .findView(Board.class)
                .filter(board -> board.contains(cell))
                .map(board -> board.at(cell).name())
                .orElse("");
        String place = cell + (name.isEmpty() ? "" : ", " + name);
        return cursor.legal().contains(cell)
                ? StyledLine.of("Move from " + place, Style.GAIN)
                : StyledLine.of(place, Style.MUTED);
    }
}
