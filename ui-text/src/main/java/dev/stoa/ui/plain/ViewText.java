package dev.stoa.ui.plain;

import dev.stoa.api.view.Chart;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Puts views into words, to be read from top to bottom. */
final class ViewText {
    /** Characters that count as fitting, about a screenful; more would be tiring to hear at every turn. */
    private static final int ROOM = 1500;

    private ViewText() {}

    static List<String> of(View view) {
        return lines(view).filter(line -> !line.isBlank()).toList();
    }

    private static Stream<String> lines(View view) {
        if (view instanceof Text text) {
            return text.plain().lines().map(ViewText::spoken);
        } else if (view instanceof Table table) {
            return table.rows().stream().map(row -> row(table.headers(), row));
        } else if (view instanceof Meter meter) {
            String note = spoken(meter.note().plain());
            return Stream.of(spoken(meter.label() + " " + meter.value() + " of " + meter.max())
                    + (note.isEmpty() ? "" : ", " + note));
        } else if (view instanceof Grid grid) {
            return grid.description().lines();
        } else if (view instanceof Chart chart) {
            return chart.description().lines();
        } else if (view instanceof Panel panel) {
            return Stream.concat(Stream.of(panel.title().isBlank() ? "" : panel.title() + ":"), lines(panel.body()));
        } else if (view instanceof Split split) {
            return split.parts().stream().flatMap(ViewText::lines);
        }
        return firstFit(((FirstFit) view).choices());
    }

    private static Stream<String> firstFit(List<View> choices) {
        return choices.stream()
                .map(ViewText::of)
                .filter(words -> words.stream().mapToInt(String::length).sum() <= ROOM)
                .findFirst()
                .orElseGet(() -> of(choices.get(choices.size() - 1)))
                .stream();
    }

    private static String row(List<String> headers, List<Text> cells) {
        StringJoiner row = new StringJoiner(", ");
        for (int i = 0; i < cells.size(); i++) {
            String cell = spoken(cells.get(i).plain());
            if (!cell.isEmpty()) {
                row.add(i < headers.size() && !headers.get(i).isBlank() ? headers.get(i) + " " + cell : cell);
            }
        }
        return row.toString();
    }

    /** Drops the bars and the padding, which a screen reader would spell out. */
    static String spoken(String text) {
        return text.replaceAll("[\\s█▓▒░]+", " ").strip();
    }
}
