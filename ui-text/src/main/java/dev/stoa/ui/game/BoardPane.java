package dev.stoa.ui.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.BoardMarks;
import dev.stoa.ui.canvas.Surface;
import dev.stoa.ui.controller.BoardCursor;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.MenuCursor;
import dev.stoa.ui.controller.PendingSelection;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The keys, the marks and the status line of a board or of cards that can be picked. */
record BoardPane(GameController controller) {
    /** In a selection, the way down from the cells or the cards leads to its last item, which finishes it. */
    void press(Key key) {
        BoardCursor cursor = controller.cursor();
        boolean picks = key.is(Key.Type.ENTER) || key.is(' ');
        Optional<PendingSelection> finishing = finishing();
        if (finishing.isPresent()) {
            if (picks) {
                controller.attempt(finishing.get().done());
            } else if (!key.is(Key.Type.DOWN)
                    && (key.is(Key.Type.TAB) || !key.arrows().isEmpty())) {
                controller.parts().pointAtDone(false);
            }
        } else if (picks) {
            cursor.cell().ifPresent(controller.cells()::pick);
        } else if (key.is(Key.Type.TAB)) {
            cursor.moveToNextLegal();
        } else if (!key.arrows().isEmpty() && !cursor.move(key.arrows())) {
            controller.parts().pointAtDone(key.is(Key.Type.DOWN));
        }
    }

    private Optional<PendingSelection> finishing() {
        return controller.parts().selection().filter(PendingSelection::isAtDone);
    }

    /** Where the arrows walk, cells take clicks but have no marks. */
    Optional<BoardMarks> marks(TurnState.InputMode mode) {
        BoardCursor cursor = controller.cursor();
        return switch (mode) {
            case PICKING ->
                Optional.of(marks(cursor.cell().filter(any -> finishing().isEmpty()), cursor.origin(), cursor.legal()));
            case WALKING -> cursor.cell().map(any -> marks(Optional.empty(), cursor.origin(), List.of()));
            case MENU ->
                Optional.of(controller.menuCursor())
                        .filter(MenuCursor::isInUse)
                        .map(led -> marks(led.cell(), led.destination(), led.legal()));
            case RUNNING, WAITING -> Optional.empty();
        };
    }

    private BoardMarks marks(Optional<Cell> cursor, Optional<Cell> origin, List<Cell> legal) {
        Set<Cell> chosen = controller.parts().chosen().stream()
                .flatMap(thing -> thing.cell().stream())
                .collect(Collectors.toSet());
        return new BoardMarks(controller.turn().surface(), cursor, origin, Set.copyOf(legal), chosen);
    }

    /** Whose move it is or what is being chosen, and what Enter would do. */
    StyledLine status() {
        TurnState turn = controller.turn();
        Optional<PendingSelection> finishing = finishing();
        if (finishing.isPresent()) {
            return StyledLine.of("▸ " + turn.menuTitle() + ": ", Style.STRONG)
                    .then(finishing.get().chosenLabels(), Style.GAIN);
        }
        StyledLine lead = StyledLine.of(
                        turn.part().or(turn::toMove).map(words -> words + " · ").orElse(""), Style.STRONG)
                .then(
                        controller
                                .parts()
                                .selection()
                                .map(selection -> selection.progress() + " · ")
                                .orElse(""),
                        Style.INFO);
        return controller.cursor().cell().map(cell -> lead.then(about(cell))).orElse(lead);
    }

    private StyledLine about(Cell cell) {
        BoardCursor cursor = controller.cursor();
        List<Action> here = cursor.endingAt(cell);
        String enabled =
                here.stream().filter(Action::enabled).map(Action::label).collect(Collectors.joining(", or "));
        if (!enabled.isEmpty()) {
            String note = controller
                    .parts()
                    .aimedAt()
                    .map(target -> target.item().note().plain())
                    .orElse("");
            return StyledLine.of(enabled, Style.GAIN).then(note.isEmpty() ? "" : ", " + note, Style.PLAIN);
        }
        if (!here.isEmpty()) {
            return StyledLine.of(
                    SharedText.refusal(
                            here.get(0).label(), here.get(0).disabledReason().orElseThrow()),
                    Style.WARNING);
        }
        Surface surface = controller.turn().surface();
        if (cursor.origin().isPresent()) {
            return StyledLine.of(
                    "From " + surface.name(cursor.origin().get()) + ": choose a marked "
                            + (surface.kind().isPresent() ? "cell" : "card"),
                    Style.PLAIN);
        }
        String name = surface.board()
                .filter(board -> board.contains(cell))
                .map(board -> board.at(cell).name())
                .orElse("");
        String place = surface.name(cell) + (name.isEmpty() ? "" : ", " + name);
        return cursor.legal().contains(cell)
                ? StyledLine.of((surface.isCard(cell) ? "Pick " : "Move from ") + place, Style.GAIN)
                : StyledLine.of(place, Style.MUTED);
    }
}
