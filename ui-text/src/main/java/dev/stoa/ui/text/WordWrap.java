package dev.stoa.ui.text;

import dev.stoa.api.host.Printable;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Breaks a paragraph into lines: at line breaks, at spaces, and inside a word only if it is longer than a line. */
public final class WordWrap {
    private final int width;
    private final List<StyledLine> lines = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private final List<Style> styleOfChar = new ArrayList<>();

    private WordWrap(int width) {
        this.width = Math.max(1, width);
    }

    public static List<StyledLine> lines(String text, Style style, int width) {
        return lines(Text.of(text, style), width);
    }

    public static List<StyledLine> lines(Text paragraph, int width) {
        WordWrap wrap = new WordWrap(width);
        for (Span span : paragraph.spans()) {
            String[] pieces = span.text().split("\n", -1);
            for (int i = 0; i < pieces.length; i++) {
                if (i > 0) {
                    wrap.breakLine();
                }
                wrap.add(Printable.line(pieces[i]), span.style());
            }
        }
        if (!wrap.text.isEmpty() || wrap.lines.isEmpty()) {
            wrap.breakLine();
        }
        return wrap.lines;
    }

    private void add(String piece, Style style) {
        text.append(piece);
        styleOfChar.addAll(Collections.nCopies(piece.length(), style));
    }

    private void breakLine() {
        String all = text.toString();
        int start = 0;
        do {
            int end = lineEnd(all, start);
            lines.add(slice(all, start, end));
            start = end;
            while (start < all.length() && all.charAt(start) == ' ') {
                start++;
            }
        } while (start < all.length());
        text.setLength(0);
        styleOfChar.clear();
    }

    private int lineEnd(String all, int start) {
        int end = TextWidth.fit(all, start, width);
        if (end == all.length()) {
            return end;
        }
        for (int space = end; space > start; space--) {
            if (all.charAt(space) == ' ' && all.charAt(space - 1) != ' ') {
                return space;
            }
        }
        return Math.max(end, TextWidth.glyphEnd(all, start));
    }

    private StyledLine slice(String all, int start, int end) {
        List<Span> spans = new ArrayList<>();
        int from = start;
        for (int i = start + 1; i <= end; i++) {
            if (i == end || styleOfChar.get(i) != styleOfChar.get(from)) {
                spans.add(new Span(all.substring(from, i), styleOfChar.get(from)));
                from = i;
            }
        }
        return new StyledLine(spans);
    }
}
