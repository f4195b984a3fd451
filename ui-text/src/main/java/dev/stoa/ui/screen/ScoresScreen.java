package dev.stoa.ui.screen;

import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.Host;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.game.GameLauncher;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.List;
import java.util.Locale;

/** The high scores of every mode. Enter plays one back. */
final class ScoresScreen implements Screen {
    static final String TITLE = "High scores";

    private final ScreenStack screens;
    private final Host host;
    private final GameLauncher launcher;
    private final List<HighScore> scores;
    private final ListBox list = new ListBox();

    ScoresScreen(ScreenStack screens, Host host, GameLauncher launcher) {
        this.screens = screens;
        this.host = host;
        this.launcher = launcher;
        this.scores = host.highScores();
        list.show(scores.stream().map(ScoresScreen::item).toList());
    }

    private static ListItem item(HighScore score) {
        Text note = Text.of(String.format(Locale.ROOT, "%2d.", score.rank()), Style.MUTED)
                .then(String.format(Locale.ROOT, "%9s", NumberText.count(score.score())), Style.STRONG)
                .then("  " + NumberText.date(score.time()), Style.MUTED)
                .then(score.plugins().isEmpty() ? "" : "  " + SharedText.plugins(score), Style.WARNING)
                .then("  " + score.setup(), Style.INFO);
        return new ListItem(score.modeId(), note);
    }

    @Override
    public void draw(Canvas canvas) {
        if (scores.isEmpty()) {
            ListPage.drawEmpty(canvas, TITLE, SharedText.NO_SCORES);
            return;
        }
        HighScore score = scores.get(list.cursor());
        Rect inside =
                Frame.draw(canvas, canvas.area(), TITLE, List.of("↑↓ choose", "Enter watch", "Esc back", "? help"));
        ListPage.draw(
                canvas,
                inside,
                list,
                "",
                Text.of(score.headline() + "\n").then(SharedText.terms(score), Style.MUTED),
                3);
    }

    @Override
    public void press(Key key) {
        if (list.chooses(key)) {
            launcher.openInstead(host.watchScore(scores.get(list.cursor())));
        } else {
            ListPage.press(screens, list, key);
        }
    }
}
