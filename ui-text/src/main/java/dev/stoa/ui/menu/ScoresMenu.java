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

/**
 * The high scores of every mode. Choosing one plays its game back.
 *
 * @param daily whether it is the list that a server keeps of daily games
 */
record ScoresMenu(PlayerHost host, TerminalEnvironment environment, boolean daily) implements MenuModel {
    static final String TITLE = "High scores";
    static final String DAILY_TITLE = "Daily scores";

    @Override
    public String title() {
        return daily ? DAILY_TITLE : TITLE;
    }

    @Override
    public String whenEmpty() {
        return daily
                ? "Nobody has a daily score yet. To get one, choose the seed 'daily' in a game that keeps scores."
                : "No scores yet. A game that keeps them adds yours when it ends.";
    }

    @Override
    public List<MenuEntry> entries() {
        ModeNames names = new ModeNames(host);
        return host.lobby()
                .map(lobby -> lobby.scores().stream()
                        .filter(named -> named.day().isPresent() == daily)
                        .map(named -> entry(named.score(), named.player(), names)))
                .orElseGet(() -> host.highScores().stream().map(score -> entry(score, "", names)))
                .toList();
    }

    /** Only a server's scores have a {@code player}. */
    private MenuEntry entry(HighScore score, String player, ModeNames names) {
        String setup = names.setup(score);
        String mode = names.title(score.modeId());
        String points = NumberText.count(score.score());
        String plugins = score.plugins().isEmpty() ? "" : "with " + String.join(", ", score.plugins());
        String terms = Stream.of("Seed " + score.seed(), setup, plugins, score.assisted() ? "with undo or hints" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        Text note = Text.of(String.format(Locale.ROOT, "%2d.", score.rank()), Style.MUTED)
                .then(String.format(Locale.ROOT, "%9s", points), Style.STRONG)
                .then(player.isEmpty() ? "" : String.format(Locale.ROOT, "  %-10s", player))
                .then(
                        "  "
                                + NumberText.date(
                                        score.time(), environment.timeZone().get()),
                        Style.MUTED)
                .then(plugins.isEmpty() ? "" : "  " + plugins, Style.WARNING)
                .then("  " + setup, Style.INFO);
        return new MenuEntry.Item(
                new ListItem(mode, note),
                "Watch " + mode + ", place " + score.rank() + ", score " + points
                        + (player.isEmpty() ? "" : ", by " + player) + ". " + terms,
                new MenuEntry.Detail("", Text.of(score.headline() + "\n").then(terms, Style.MUTED)),
                List.of(new MenuEntry.Command("Watch", presenter -> presenter.play(host.watchScore(score)))));
    }
}
