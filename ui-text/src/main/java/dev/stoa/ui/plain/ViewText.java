package dev.stoa.ui.plain;

import dev.stoa.api.view.Board;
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
        return switch (view.kind()) {
            case TEXT -> ((Text) view).plain().lines().map(ViewText::spoken);
            case TABLE -> table((Table) view);
            case METER -> meter((Meter) view);
            case GRID -> ((Grid) view).description().lines();
            case BOARD -> ((Board) view).description().lines();
            case CHART -> ((Chart) view).description().lines();
            case PANEL -> panel((Panel) view);
            case SPLIT -> ((Split) view).parts().stream().flatMap(ViewText::lines);
            case FIRST_FIT -> firstFit(((FirstFit) view).choices());
        };
    }

    private static Stream<String> table(Table table) {
        return table.rows().stream().map(row -> row(table.headers(), row));
    }

    private static Stream<String> meter(Meter meter) {
        String note = spoken(meter.note().plain());
        return Stream.of(spoken(meter.label() + " " + meter.value() + " of " + meter.max())
                + (note.isEmpty() ? "" : ", " + note));
    }

    private static Stream<String> panel(Panel panel) {
        return Stream.concat(Stream.of(panel.title().isBlank() ? "" : panel.title() + ":"), lines(panel.body()));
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
