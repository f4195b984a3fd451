package dev.stoa.ui.widget;

import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import java.util.List;
import java.util.stream.Stream;

/** The pages that {@code ?} opens. */
public final class HelpPages {
    private static final String MOUSE = "Click|choose, and again to confirm; the hints can be clicked too";

    private HelpPages() {}

    public static Pager ofMenus(ScreenStack screens) {
        View keys = keys(
                "↑ ↓|choose; PgUp, PgDn, Home and End jump",
                "Enter|confirm; the letter or digit before an item does the same",
                "← →|change a value",
                "Esc, q|go back",
                MOUSE,
                "Ctrl-C|leave Stoa from anywhere",
                "Ctrl-Z, Ctrl-L|suspend Stoa; draw the screen again");
        Text about = Text.of("Stoa plays turn-based games. Choose one, press Enter on Start, and press ? in the game"
                + " for its rules. A game saves itself as you play, so you can leave at any time; Continue brings you"
                + " back.\n\nFor a screen reader or a pipe, start Stoa with --plain. For the other commands, see"
                + " stoa --help.\n\n");
        return new Pager(screens, "Help", Split.rows(about, new Panel("Keys", keys)), '?');
    }

    /** Each of {@code ownKeys} is the keys, a bar, and what they do in this game. */
    public static Pager ofGame(ScreenStack screens, ModeInfo mode, boolean runsByItself, List<String> ownKeys) {
        View keys = runsByItself
                ? keys(
                        "Space, Enter|play or pause",
                        "→|take one turn",
                        "↑ ↓, + -|faster, slower",
                        "End, >|skip to the end; any key stops it",
                        "PgUp PgDn|scroll the log, as the wheel does",
                        "Esc|pages, the log, saving and leaving",
                        "q, Ctrl-C|save and leave")
                : keys(
                        "Arrows|choose; on a map they move, and Enter opens the menu",
                        "Enter|confirm; the letter or digit before an item does the same",
                        "Esc|go back; then pages, the log, saving and leaving",
                        "Tab|the details of the chosen item, on the whole screen",
                        MOUSE,
                        "PgUp PgDn|scroll the log, as the wheel does",
                        "q, Ctrl-C|save and leave; q only if the game has no use for it");

        Panel rules = new Panel(mode.title(), Text.of(mode.help()));
        View page = ownKeys.isEmpty()
                ? Split.rows(keys, rules)
                : Split.rows(
                        rules,
                        new Panel("Keys of this game", keys(ownKeys.toArray(String[]::new))),
                        new Panel("Keys of every game", keys));
        return new Pager(screens, "Help", page, '?');
    }

    /** Each row is the keys, a bar, and what they do. */
    private static View keys(String... rows) {
        return new Table(
                List.of(),
                Stream.of(rows)
                        .map(row -> row.split("\\|", 2))
                        .map(row -> List.of(Text.of(row[0], Style.INFO), Text.of(row[1])))
                        .toList());
    }
}
