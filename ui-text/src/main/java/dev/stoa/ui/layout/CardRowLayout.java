package dev.stoa.ui.layout;

import dev.stoa.api.view.Card;
import dev.stoa.api.view.CardRow;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tile;
import dev.stoa.ui.canvas.BoardMarks;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Draws a row of cards in the largest size that fits. While some can be picked, the others have dotted edges. The cursor is {@code ▲} under
 * a card, and a chosen card has {@code ✓} over it. The smallest size has one line, and the same brackets as a board.
 */
final class CardRowLayout {
    /** The room inside a card, beyond its face, and the gap to the next. */
    private record Size(int padding, int rows, int gap) {}

    private static final List<Size> SIZES = List.of(
            new Size(2, 5, 1),
            new Size(0, 5, 1),
            new Size(0, 5, 0),
            new Size(0, 3, 1),
            new Size(0, 3, 0),
            new Size(0, 1, 0));

    private static final int NARROWEST_FACE = 3;
    private static final int EDGES = 2;

    /** What the player can do with a card now. */
    private enum State {
        PLAIN,
        OUT_OF_PLAY,
        LEGAL,
        CHOSEN
    }

    private final List<Card> cards;
    private final int faceWidth;
    private final int captionWidth;
    private final Size size;
    private final int perLine;

    private CardRowLayout(List<Card> cards, Size size, int width) {
        this.cards = cards;
        this.size = size;
        this.faceWidth =
                Math.max(NARROWEST_FACE, widest(cards, card -> card.face().text())) + size.padding();
        this.captionWidth = widest(cards, Card::caption);
        this.perLine = Math.max(1, (width - LayoutBlock.MARGINS + size.gap()) / stride());
    }

    private static int widest(List<Card> cards, Function<Card, String> text) {
        return cards.stream()
                .mapToInt(card -> StyledLine.of(text.apply(card), Style.PLAIN).width())
                .max()
                .orElse(0);
    }

    /** A long row goes on in further lines, but only if no size would fit it into one. */
    static LayoutBlock of(CardRow row, int width, int height) {
        List<CardRowLayout> sizes = SIZES.stream()
                .map(size -> new CardRowLayout(row.cards(), size, width))
                .toList();
        CardRowLayout smallest = sizes.get(sizes.size() - 1);
        CardRowLayout layout = sizes.stream()
                .filter(each -> each.height() <= height && each.lines() <= smallest.lines())
                .findFirst()
                .orElse(smallest);
        int wide = layout.lineWidth() + LayoutBlock.MARGINS;
        return new LayoutBlock(
                wide,
                layout.height(),
                smallest.height(),
                false,
                wide <= width && layout.height() <= height,
                List.of(),
                layout::paint);
    }

    private int stride() {
        return Math.max(faceWidth + EDGES + size.gap(), captionWidth + 1);
    }

    private int lineWidth() {
        return Math.max(0, Math.min(perLine, cards.size()) * stride() - size.gap());
    }

    /** An empty row keeps its room, so that the scene does not jump. */
    private int lines() {
        return Math.max(1, (cards.size() + perLine - 1) / perLine);
    }

    private int lineHeight() {
        return size.rows() + (captionWidth > 0 ? 1 : 0);
    }

    private int height() {
        return lines() * lineHeight();
    }

    private void paint(Canvas canvas, Rect area) {
        Function<Tile, String> spelling =
                canvas.spelling(() -> cards.stream().map(CardRowLayout::asTile).toList());
        Optional<BoardMarks> marks =
                canvas.marks().filter(present -> present.surface().hasCards());
        boolean inPlay = marks.filter(present -> cards.stream()
                        .flatMap(card -> present.surface().cellOf(card).stream())
                        .anyMatch(present.legal()::contains))
                .isPresent();
        int left = area.x() + Math.max(0, (area.width() - lineWidth()) / 2);
        for (int i = 0; i < cards.size(); i++) {
            Card card = cards.get(i);
            Rect slot = new Rect(
                    left + i % perLine * stride(),
                    area.y() + i / perLine * lineHeight(),
                    stride() - size.gap(),
                    lineHeight());
            Rect box = new Rect(
                    slot.x() + (slot.width() - faceWidth - EDGES) / 2, slot.y(), faceWidth + EDGES, size.rows());
            Optional<Cell> cell = marks.flatMap(present -> present.surface().cellOf(card));
            State state = cell.map(place -> stateOf(place, marks.orElseThrow(), inPlay))
                    .orElse(State.PLAIN);
            boolean pointed =
                    cell.isPresent() && marks.flatMap(BoardMarks::cursor).equals(cell);
            drawCard(
                    canvas,
                    box,
                    card,
                    StyledLine.of(spelling.apply(asTile(card)), card.face().style()),
                    state,
                    pointed);
            StyledLine caption = StyledLine.of(card.caption(), Style.MUTED);
            canvas.write(slot.x() + (slot.width() - caption.width()) / 2, box.bottom(), caption);
            cell.ifPresent(place -> canvas.mouse().onClick(slot, Key.pick(place)));
        }
    }

    private static Tile asTile(Card card) {
        return Tile.of(card.face().text(), card.name());
    }

    private static State stateOf(Cell cell, BoardMarks marks, boolean inPlay) {
        if (marks.chosen().contains(cell) || marks.origin().equals(Optional.of(cell))) {
            return State.CHOSEN;
        }
        return marks.legal().contains(cell) ? State.LEGAL : inPlay ? State.OUT_OF_PLAY : State.PLAIN;
    }

    private void drawCard(Canvas canvas, Rect box, Card card, StyledLine face, State state, boolean pointed) {
        boolean dotted = state == State.OUT_OF_PLAY || (card.faceUp() && face.width() == 0);
        Style edge = edgeStyle(state, pointed, dotted);
        StyledLine blank = StyledLine.of(
                (card.faceUp() ? " " : "▒").repeat(faceWidth), card.face().style());
        StyledLine centred = StyledLine.EMPTY
                .padded((faceWidth - face.width()) / 2)
                .then(face)
                .padded(faceWidth);
        String sides = size.rows() == 1 ? brackets(state, pointed, dotted) : dotted ? "┊┊" : "││";
        int middle = box.y() + box.height() / 2;
        for (int y = box.y(); y < box.bottom(); y++) {
            StyledLine inside = y == middle && card.faceUp() ? centred : blank;
            canvas.write(
                    box.x(),
                    y,
                    StyledLine.of(sides.substring(0, 1), edge).then(inside).then(sides.substring(1), edge));
        }
        if (size.rows() > 1) {
            String line = dotted ? "┈" : "─";
            canvas.write(
                    box.x(),
                    box.y(),
                    StyledLine.of("╭" + edgeWith(line, state == State.CHOSEN ? "✓" : line) + "╮", edge));
            canvas.write(
                    box.x(), box.bottom() - 1, StyledLine.of("╰" + edgeWith(line, pointed ? "▲" : line) + "╯", edge));
        }
        if (pointed) {
            canvas.highlight(new Rect(box.x() + 1, middle, faceWidth, 1));
        }
    }

    private String edgeWith(String line, String sign) {
        return line.repeat((faceWidth - 1) / 2) + sign + line.repeat(faceWidth / 2);
    }

    private static Style edgeStyle(State state, boolean pointed, boolean dotted) {
        if (state == State.CHOSEN) {
            return Style.GAIN;
        }
        return pointed ? Style.WARNING : dotted ? Style.MUTED : Style.PLAIN;
    }

    private static String brackets(State state, boolean pointed, boolean dotted) {
        if (state == State.CHOSEN) {
            return "{}";
        }
        return pointed ? "[]" : state == State.LEGAL ? "()" : dotted ? "┊┊" : "││";
    }
}
