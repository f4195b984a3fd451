package dev.stoa.ui.menu;

import dev.stoa.api.host.HighScore;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.widget.ListItem;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The high scores of every mode. Choosing one plays its game back. */
record ScoresMenu(PlayerHost host, TerminalEnvironment environment) implements MenuModel {
    static final String TITLE = "High scores";

    @Override
    public String title() {
        return TITLE;
    }

    @Override
    public String whenEmpty() {
        return "No scores yet. A game that keeps them adds yours when it ends.";
    }

    @Override
    public List<MenuEntry> entries() {
        return host.highScores().stream().map(this::entry).toList();
    }

    private MenuEntry entry(HighScore score) {
        String points = NumberText.count(score.score());
        String plugins = score.plugins().isEmpty() ? "" : "with " + String.join(", ", score.plugins());
        String terms = Stream.of(
                        "Seed " + score.seed(), score.setup(), plugins, score.assisted() ? "with undo or hints" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        Text note = Text.of(String.format(Locale.ROOT, "%2d.", score.rank()), Style.MUTED)
                .then(String.format(Locale.ROOT, "%9s", points), Style.STRONG)
                .then(
                        "  "
                                + NumberText.date(
                                        score.time(), environment.timeZone().get()),
                        Style.MUTED)
                .then(plugins.isEmpty() ? "" : "  " + plugins, Style.WARNING)
                .then("  " + score.setup(), Style.INFO);
        return new MenuEntry.Item(
                new ListItem(score.modeId(), note),
                "Watch " + score.modeId() + ", place " + score.rank() + ", score " + points + ". " + terms,
                new MenuEntry.Detail("", Text.of(score.headline() + "\n").then(terms, Style.MUTED)),
                List.of(new MenuEntry.Command("Watch", presenter -> presenter.play(host.watchScore(score)))));
    }
}
