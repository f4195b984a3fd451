package dev.stoa.zombie.view;

import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Sets labels clockwise around a circle, from the top. Between the top and the bottom, each row holds two. */
final class CircleGrid {
    private static final int MIN_ROWS = 13;
    private static final int CELLS_PER_ROW = 2;
    private static final int MARGIN = 4;
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private CircleGrid() {}

    static View of(List<Span> labels, String description) {
        int count = labels.size();
        int spacing = Math.max(1, (MIN_ROWS - 1) / Math.max(1, count / 2));
        int height = (count / 2) * spacing + 1;
        int longest =
                labels.stream().mapToInt(label -> cells(label).size()).max().orElse(0);
        int radius = Math.max(longest, (height * CELLS_PER_ROW + 1) / 2);
        int middle = radius + Math.max(MARGIN, (longest + 1) / 2);
        List<List<Span>> rows = new ArrayList<>();
        for (int row = 0; row < height; row++) {
            rows.add(new ArrayList<>(Collections.nCopies(2 * middle + 1, new Span(" ", Style.PLAIN))));
        }
        for (int i = 0; i < count; i++) {
            int level = Math.min(i, count - i);
            double down = 4.0 * level / count - 1;
            int across = (int) Math.round(radius * Math.sqrt(Math.max(0, 1 - down * down)));
            if (level > 0 && 2 * i != count) {
                across = Math.max(across, longest / 2 + 1);
            }
            List<Span> cells = cells(labels.get(i));
            int left = middle + (2 * i <= count ? across : -across) - cells.size() / 2;
            for (int cell = 0; cell < cells.size(); cell++) {
                rows.get(level * spacing).set(left + cell, cells.get(cell));
            }
        }
        return new Grid(rows, description);
    }

    private static List<Span> cells(Span label) {
        return GRAPHEME.matcher(label.text())
                .results()
                .map(match -> new Span(match.group(), label.style()))
                .toList();
    }
}
