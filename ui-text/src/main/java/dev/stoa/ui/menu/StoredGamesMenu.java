package dev.stoa.ui.menu;

import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.widget.ListItem;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The saves or the recordings: open one, delete one, or clear those of all the finished games. */
record StoredGamesMenu(PlayerHost host, StoredGameKind kind, TerminalEnvironment environment) implements MenuModel {
    @Override
    public String title() {
        return kind.title();
    }

    @Override
    public String whenEmpty() {
        return kind.whenEmpty();
    }

    @Override
    public List<MenuEntry> entries() {
        List<StoredGame> games = kind.list(host);
        ModeNames names = new ModeNames(host);
        List<MenuEntry> entries =
                new ArrayList<>(games.stream().map(game -> entry(game, names)).toList());
        if (games.stream().anyMatch(StoredGame::finished)) {
            entries.add(new MenuEntry.Item(
                    new ListItem('c', FinishedGames.LABEL),
                    FinishedGames.LABEL,
                    new MenuEntry.Detail(
                            "",
                            Text.of("Deletes the saves and recordings of all games that are over, after a question.")),
                    List.of(new MenuEntry.Command(
                            "Clear finished", presenter -> presenter.deleteFinished(new FinishedGames(host))))));
        }
        return entries;
    }

    private MenuEntry entry(StoredGame game, ModeNames names) {
        String mode = names.title(game.modeId());
        String summary = names.summary(game);
        String date = NumberText.date(game.time(), environment.timeZone().get());
        // A name that Stoa made up, the mode's id and a number, says less than the game's title does.
        boolean madeUp = game.name().matches(Pattern.quote(game.modeId()) + "-[0-9]+");
        String label = madeUp ? mode : game.name();
        Text note = Text.of(date, Style.MUTED)
                .then(madeUp ? Text.of("  " + game.name(), Style.MUTED) : Text.of("  " + mode, Style.INFO))
                .then(game.finished() ? "  finished" : "", Style.MUTED);
        String line = Stream.of(game.name(), mode, summary, game.finished() ? "finished" : "", date)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return new MenuEntry.Item(
                new ListItem(ListItem.NO_KEY, label, note, true, summary),
                line,
                new MenuEntry.Detail(
                        label, Text.of(summary).then(game.finished() ? "\nThis game is over." : "", Style.MUTED)),
                List.of(
                        new MenuEntry.Command(kind.verb(), presenter -> presenter.play(kind.open(host, game))),
                        new MenuEntry.Command(
                                "Delete",
                                'd',
                                presenter ->
                                        presenter.confirm(kind.deleteQuestion(game), () -> kind.delete(host, game)))));
    }
}
