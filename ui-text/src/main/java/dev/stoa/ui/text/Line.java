package dev.stoa.ui.text;

import dev.stoa.api.host.Printable;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import java.util.ArrayList;
import java.util.List;

/** One row of styled text that is safe to print. Nothing reaches the screen in any other form. Immutable. */
public final class Line {
    public static final Line EMPTY = new Line(List.of());

    private final List<Span> spans;
    private final int width;

    Line(List<Span> printable) {
        int cells = 0;
        for (Span span : printable) {
            cells += Cells.width(span.text());
        }
        this.spans = printable;
        this.width = cells;
    }

    public static Line of(String text, Style style) {
        return new Line(List.of(new Span(Printable.line(text), style)));
    }

    public static Line of(Text text) {
        List<Span> spans = new ArrayList<>();
        for (Span span : text.spans()) {
            spans.add(new Span(Printable.line(span.text()), span.style()));
        }
        return new Line(spans);
    }

    public List<Span> spans() {
        return spans;
    }

    public int width() {
        return width;
    }

    public Line then(String text, Style style) {
        return then(of(text, style));
    }

    public Line then(Line more) {
        List<Span> joined = new ArrayList<>(spans);
        joined.addAll(more.spans);
        return new Line(joined);
    }

    /** The same words in one style. */
    public Line in(Style style) {
        return new Line(List.of(new Span(plain(), style)));
    }

    /** Fills the line with spaces up to a width. */
    public Line padded(int cells) {
        return cells > width ? then(" ".repeat(cells - width), Style.PLAIN) : this;
    }

    /** Shortens a line that is too wide, and ends it in an ellipsis. */
    public Line cut(int cells) {
        if (width <= cells) {
            return this;
        }
        List<Span> kept = new ArrayList<>();
        int left = cells - 1;
        for (int i = 0; left >= 0; i++) {
            Span span = spans.get(i);
            int end = Cells.fit(span.text(), 0, left);
            if (end < span.text().length()) {
                kept.add(new Span(span.text().substring(0, end) + "…", span.style()));
                break;
            }
            kept.add(span);
            left -= Cells.width(span.text());
        }
        return new Line(kept);
    }

    public String plain() {
        StringBuilder plain = new StringBuilder();
        for (Span span : spans) {
            plain.append(span.text());
        }
        return plain.toString();
    }
}
