package dev.stoa.api.view;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts scenes into words, to be read from top to bottom. Plain mode prints them, and a test can assert on them. The words
 * that join a mode's texts may improve from release to release.
 *
 * @since 1.1
 */
public final class SceneText {
    /** Characters that count as fitting, about a screenful; more would be tiring to hear at every turn. */
    private static final int ROOM = 1500;

    private SceneText() {}

    /**
     * Reads out all of a scene.
     *
     * @param scene the scene
     * @return lines with its title and body, every item of its menu and submenus with note and detail, and its pages
     */
    public static String of(Scene scene) {
        return Stream.of(
                        Stream.of(scene.title()),
                        lines(scene.body()),
                        scene.menu().stream()
                                .flatMap(menu -> Stream.concat(Stream.of(menu.title() + ":"), items(menu.items()))),
                        scene.pages().stream().flatMap(page -> panel(new Panel(page.title(), page.body()))))
                .flatMap(part -> part)
                .filter(line -> !line.isBlank())
                .collect(Collectors.joining("\n"));
    }

    private static Stream<String> items(List<MenuItem> items) {
        return items.stream().flatMap(item -> Stream.of(
                        Stream.of(row(List.of(), List.of(Text.of(item.label()), item.note()))),
                        item.detail().stream().flatMap(SceneText::lines),
                        items(item.children()))
                .flatMap(part -> part));
    }

    /**
     * Reads out one view.
     *
     * @param view the view
     * @return its lines, none of them blank
     */
    public static List<String> of(View view) {
        return lines(view).filter(line -> !line.isBlank()).toList();
    }

    private static Stream<String> lines(View view) {
        return switch (view.kind()) {
            case TEXT -> ((Text) view).plain().lines().map(SceneText::spoken);
            case TABLE -> table((Table) view);
            case METER -> meter((Meter) view);
            case GRID -> ((Grid) view).description().lines();
            case BOARD -> ((Board) view).description().lines();
            case CARD_ROW -> Stream.of(((CardRow) view).description());
            case CHART -> ((Chart) view).description().lines();
            case PICTURE -> Stream.empty();
            case PANEL -> panel((Panel) view);
            case SPLIT -> ((Split) view).parts().stream().flatMap(SceneText::lines);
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
                .map(SceneText::of)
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
    private static String spoken(String text) {
        return text.replaceAll("[\\s█▓▒░]+", " ").strip();
    }
}
