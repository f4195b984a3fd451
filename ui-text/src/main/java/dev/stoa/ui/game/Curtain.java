package dev.stoa.ui.game;

import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.WordWrap;
import java.util.ArrayList;
import java.util.List;

/** Hides a game with secrets while the keyboard changes hands. It shows only what all may know. */
record Curtain(String title, Seat next, List<Message> news, Runnable lift) {
    private static final int MARGIN = 4;

    void draw(Canvas canvas) {
        Rect inside = Frame.draw(canvas, canvas.area(), title, List.of("Enter ready", "q leave"))
                .inset(MARGIN, 1);
        List<StyledLine> lines = new ArrayList<>();
        news.forEach(message -> lines.addAll(WordWrap.lines(message.text(), message.style(), inside.width())));
        lines.add(StyledLine.EMPTY);
        lines.addAll(WordWrap.lines(SharedText.handOver(next), Style.STRONG, inside.width()));
        List<StyledLine> shown = lines.subList(Math.max(0, lines.size() - inside.height()), lines.size());
        canvas.write(inside.below((inside.height() - shown.size()) / 2), shown);
    }
}
