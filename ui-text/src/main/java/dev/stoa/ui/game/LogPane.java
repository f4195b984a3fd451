package dev.stoa.ui.game;

import dev.stoa.api.host.Message;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.ClickableLine;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.controller.MessageHistory;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.WordWrap;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** The foot of a game's screen: a line for each message, the latest turn's in their colours, and older ones faded. */
final class LogPane {
    private final MessageHistory history;
    private int heldBack;
    private int linesBack;
    private int page = 1;
    private boolean namesItsKeys = true;
    private Optional<StyledLine> heading = Optional.empty();

    LogPane(MessageHistory history) {
        this.history = history;
    }

    void scrollToEnd() {
        linesBack = 0;
    }

    /** What stands in the divider over the log. */
    Optional<StyledLine> heading() {
        return heading;
    }

    void setHeading(Optional<StyledLine> line) {
        heading = line;
    }

    /** Leaves out the last of the latest turn's messages, until an animation has shown what they tell of. */
    void holdBack(IntUnaryOperator ofTheLatestTurn) {
        heldBack = ofTheLatestTurn.applyAsInt(history.fresh());
    }

    /** Where PgUp and PgDn are steps, the log must not tell the player to press them. */
    void nameItsKeys(boolean wanted) {
        namesItsKeys = wanted;
    }

    /** Adds a remark of the front end or the host, unless it has just been made. */
    void note(String remark, Style style) {
        List<Message> all = history.all();
        if (history.fresh() == 0 || !all.get(all.size() - 1).text().equals(remark)) {
            history.add(new Message(remark, style));
        }
        linesBack = 0;
    }

    /** Adds the answer to a request. The latest turn fades, so that the answer stands alone on its line. */
    void answer(String remark) {
        history.addTurn(List.of(new Message(remark, Style.INFO)));
        linesBack = 0;
    }

    Pager whole(ScreenStack screens) {
        return new Pager(screens, "Log", history.asText()).atEnd();
    }

    /** Scrolls if the key is one that does, and tells whether it was. */
    boolean scroll(Key key) {
        int lines =
                switch (key.type()) {
                    case PAGE_UP -> page;
                    case PAGE_DOWN -> -page;
                    case WHEEL_UP -> 1;
                    case WHEEL_DOWN -> -1;
                    default -> 0;
                };
        linesBack = Math.max(0, linesBack + lines);
        return lines != 0;
    }

    /** The fewest rows that show all that the latest turn said. */
    int rowsForLatestTurn(int width) {
        return freshLines(width - 2).size();
    }

    /** Draws under a divider; {@code remarkable} says whether the right of that divider is free. */
    void draw(Canvas canvas, Rect area, boolean remarkable) {
        Rect inside = area.inset(1, 0);
        page = Math.max(1, inside.height() - 1);
        List<Message> all = history.all();
        int older = all.size() - history.fresh();
        List<StyledLine> lines = new ArrayList<>(freshLines(inside.width()));
        int hidden = lines.size() - inside.height();
        for (int i = older - 1; i >= 0 && lines.size() < inside.height() + linesBack; i--) {
            Style style = linesBack > 0 ? all.get(i).style() : Style.MUTED;
            lines.addAll(0, WordWrap.lines(all.get(i).text(), style, inside.width()));
        }
        linesBack = Math.max(0, Math.min(linesBack, lines.size() - inside.height()));
        int end = lines.size() - linesBack;
        canvas.write(inside, lines.subList(Math.max(0, end - inside.height()), end));
        Rect divider = new Rect(area.x(), area.y() - 1, area.width(), 1);
        if (remarkable && namesItsKeys && linesBack > 0) {
            Frame.remark(canvas, divider, "PgDn: " + linesBack + " newer");
        } else if (remarkable && namesItsKeys && hidden > 0) {
            Frame.remark(canvas, divider, "PgUp: " + hidden + " more");
        } else if (hidden > 0) {
            ClickableLine.drawSign(canvas, area.right() - 1, area.y(), "▴", Key.of(Key.Type.PAGE_UP));
        }
    }

    private List<StyledLine> freshLines(int width) {
        List<Message> all = history.all();
        return all.subList(all.size() - history.fresh(), all.size() - heldBack).stream()
                .flatMap(message -> WordWrap.lines(message.text(), message.style(), width).stream())
                .toList();
    }
}
