package dev.stoa.rpg.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.Command;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small helpers for the menus of every scene. */
public final class MenuItems {
    private static final int DIGITS = 9;

    private MenuItems() {}

    public static MenuItem item(String label, Command command) {
        return MenuItem.action(label, command.id());
    }

    /** A submenu that says why, when it has nothing in it. */
    public static MenuItem submenu(String label, List<MenuItem> children, String whenEmpty) {
        MenuItem submenu = MenuItem.submenu(label, children);
        return children.isEmpty() ? submenu.disabled(whenEmpty) : submenu;
    }

    /** Gives the first nine items the digits as keys. */
    public static List<MenuItem> numbered(List<MenuItem> items) {
        return IntStream.range(0, items.size())
                .mapToObj(i -> i < DIGITS ? items.get(i).withKey(digit(i)) : items.get(i))
                .toList();
    }

    public static char digit(int place) {
        return (char) ('1' + place);
    }

    public static Text note(String words) {
        return Text.of(words, Style.MUTED);
    }

    /** One text with a line for each part that is not empty. */
    public static Text lines(List<Text> parts) {
        return parts.stream()
                .filter(part -> !part.spans().isEmpty())
                .reduce((above, below) -> above.then("\n").then(below))
                .orElse(Text.EMPTY);
    }

    public static Text lines(Text... parts) {
        return lines(List.of(parts));
    }

    public static List<Text> row(Object... cells) {
        return Stream.of(cells)
                .map(cell -> cell instanceof Text text ? text : Text.of(cell.toString()))
                .toList();
    }

    public static Text names(Stream<String> names, Style style) {
        return Text.of(names.collect(Collectors.joining(", ")), style);
    }

    /** One line, in the first form that fits. A table's cell is cut short where a paragraph would wrap and push a fighter off the smallest screen. */
    static View line(Stream<Text> forms) {
        List<View> lines = forms.distinct()
                .<View>map(text -> new Table(List.of(), List.of(List.of(text))))
                .toList();
        return lines.size() == 1 ? lines.get(0) : new FirstFit(lines);
    }
}
