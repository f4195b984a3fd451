package dev.stoa.ui.text;

import dev.stoa.api.host.Printable;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One row of styled text that is safe to print. Nothing reaches the screen in any other form. Immutable. */
public final class StyledLine {
    public static final StyledLine EMPTY = new StyledLine(List.of());

    /** A number, with the other end of its range or fraction, and its percent sign. */
    private static final Pattern FIGURE = Pattern.compile("\\d++(?:[-/.,:]\\d++)*+%?");

    private final List<Span> spans;
    private final int width;

    StyledLine(List<Span> printable) {
        int cells = 0;
        for (Span span : printable) {
            cells += TextWidth.width(span.text());
        }
        this.spans = printable;
        this.width = cells;
    }

    public static StyledLine of(String text, Style style) {
        return new StyledLine(List.of(new Span(Printable.line(text), style)));
    }

    public static StyledLine of(Text text) {
        List<Span> spans = new ArrayList<>();
        for (Span span : text.spans()) {
            spans.add(new Span(Printable.line(span.text()), span.style()));
        }
        return new StyledLine(spans);
    }

    public List<Span> spans() {
        return spans;
    }

    public int width() {
        return width;
    }

    public StyledLine then(String text, Style style) {
        return then(of(text, style));
    }

    public StyledLine then(StyledLine more) {
        List<Span> joined = new ArrayList<>(spans);
        joined.addAll(more.spans);
        return new StyledLine(joined);
    }

    /** The same words in one style. */
    public StyledLine in(Style style) {
        return new StyledLine(List.of(new Span(plain(), style)));
    }

    /** Fills the line with spaces up to a width. */
    public StyledLine padded(int cells) {
        return cells > width ? then(" ".repeat(cells - width), Style.PLAIN) : this;
    }

    /** Shortens a line that is too wide, and ends it in an ellipsis. A figure is shown whole, and never next to the ellipsis. */
    public StyledLine cut(int cells) {
        if (width <= cells) {
            return this;
        }
        String plain = plain();
        int left = TextWidth.fit(plain, 0, cells - 1);
        Matcher figure = FIGURE.matcher(plain);
        while (figure.find() && figure.start() < left) {
            left = figure.end() >= left ? figure.start() : left;
        }
        List<Span> kept = new ArrayList<>();
        for (int i = 0; left >= 0 && cells > 0; i++) {
            Span span = spans.get(i);
            kept.add(left < span.text().length() ? new Span(span.text().substring(0, left) + "…", span.style()) : span);
            left -= span.text().length();
        }
        return new StyledLine(kept);
    }

    public String plain() {
        StringBuilder plain = new StringBuilder();
        for (Span span : spans) {
            plain.append(span.text());
        }
        return plain.toString();
    }
}
