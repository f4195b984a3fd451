package dev.stoa.ui.screen;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Odds;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.layout.MeterLayout;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.TextWidth;
import dev.stoa.ui.text.WordWrap;
import dev.stoa.ui.widget.Screen;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The live result of simulating the settings on the setup screen. */
final class OddsPane {
    /** Milliseconds between two looks at the result; a held arrow key starts no more simulations than that. */
    private static final long POLL = 150;

    private static final int LONGEST_NAME = 16;
    private static final int LONGEST_BAR = 50;
    /** Cells for the share and its interval. */
    private static final int FIGURES = 28;

    private final PlayerHost host;
    private Optional<NewGame> wanted = Optional.empty();
    private Optional<Odds> running = Optional.empty();
    private Optional<Odds.Standing> standing = Optional.empty();
    private String problem = "";
    private OptionalLong polled = OptionalLong.empty();

    OddsPane(PlayerHost host) {
        this.host = host;
    }

    boolean isOn() {
        return wanted.isPresent();
    }

    /** Starts again, unless it is already working on these settings. */
    void simulate(NewGame game) {
        if (!wanted.equals(Optional.of(game))) {
            stop();
            wanted = Optional.of(game);
        }
    }

    void stop() {
        running.ifPresent(Odds::close);
        running = Optional.empty();
        wanted = Optional.empty();
        standing = Optional.empty();
        problem = "";
    }

    long due(long now) {
        if (!isOn()
                || !problem.isEmpty()
                || standing.filter(Odds.Standing::finished).isPresent()) {
            return Screen.NEVER;
        }
        return polled.isPresent() ? polled.getAsLong() + POLL - now : 0;
    }

    void tick(long now) {
        polled = OptionalLong.of(now);
        try {
            running = running.or(() -> wanted.map(host::odds));
            standing = running.map(Odds::standing);
        } catch (OptionException | HostException refused) {
            problem = String.valueOf(refused.getMessage());
        }
    }

    /** The rows that it would like, its divider included. */
    int height() {
        return 1 + Math.max(4, standing.map(result -> result.shares().size()).orElse(0));
    }

    void draw(Canvas canvas, Rect area) {
        String title = standing.map(result -> "Odds · " + SharedText.progress(result) + (result.finished() ? "" : "…"))
                .orElse("Odds");
        Rect inside = Frame.divide(canvas, area, title).inset(1, 0);
        List<Odds.Share> shares = standing.map(Odds.Standing::shares).orElse(List.of());
        if (!problem.isEmpty()) {
            canvas.write(inside, WordWrap.lines(problem, Style.DANGER, inside.width()));
        } else if (shares.isEmpty()) {
            boolean over = standing.filter(Odds.Standing::finished).isPresent();
            canvas.write(
                    inside,
                    0,
                    StyledLine.of(over ? "No game came to an end." : "Playing the first games…", Style.MUTED));
        } else {
            Frame.remark(canvas, area, "95% interval");
            canvas.write(inside, bars(shares, inside.width()));
        }
    }

    private static List<StyledLine> bars(List<Odds.Share> shares, int width) {
        int names = Math.min(
                LONGEST_NAME,
                shares.stream()
                        .mapToInt(share -> TextWidth.width(share.result()))
                        .max()
                        .orElse(0));
        int bar = Math.min(LONGEST_BAR, width - names - FIGURES);
        return shares.stream()
                .map(share -> {
                    StyledLine percent = StyledLine.of(NumberText.percent(share.share()), Style.STRONG);
                    return StyledLine.of(share.result(), Style.PLAIN)
                            .cut(names)
                            .padded(names + 2)
                            .then(MeterLayout.bar(Math.round(share.share() * 1000) / 1000.0, bar, Style.INFO))
                            .padded(names + bar + 9 - percent.width())
                            .then(percent)
                            .then("   " + SharedText.interval(share), Style.MUTED);
                })
                .toList();
    }
}
