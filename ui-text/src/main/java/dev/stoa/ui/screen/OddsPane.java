package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Odds;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Area;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.choice.Wording;
import dev.stoa.ui.layout.Meters;
import dev.stoa.ui.stage.Screen;
import dev.stoa.ui.text.Cells;
import dev.stoa.ui.text.Figures;
import dev.stoa.ui.text.Line;
import dev.stoa.ui.text.Wrap;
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

    private final Host host;
    private Optional<NewGame> wanted = Optional.empty();
    private Optional<Odds> running = Optional.empty();
    private Optional<Odds.Standing> standing = Optional.empty();
    private String problem = "";
    private OptionalLong polled = OptionalLong.empty();

    OddsPane(Host host) {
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

    void draw(Canvas canvas, Area area) {
        String title = standing.map(result -> "Odds · " + Wording.progress(result) + (result.finished() ? "" : "…"))
                .orElse("Odds");
        Area inside = Frame.divide(canvas, area, title).inset(1, 0);
        List<Odds.Share> shares = standing.map(Odds.Standing::shares).orElse(List.of());
        if (!problem.isEmpty()) {
            canvas.write(inside, Wrap.lines(problem, Style.DANGER, inside.width()));
        } else if (shares.isEmpty()) {
            boolean over = standing.filter(Odds.Standing::finished).isPresent();
            canvas.write(
                    inside, 0, Line.of(over ? "No game came to an end." : "Playing the first games…", Style.MUTED));
        } else {
            Frame.remark(canvas, area, "95% interval");
            canvas.write(inside, bars(shares, inside.width()));
        }
    }

    private static List<Line> bars(List<Odds.Share> shares, int width) {
        int names = Math.min(
                LONGEST_NAME,
                shares.stream()
                        .mapToInt(share -> Cells.width(share.result()))
                        .max()
                        .orElse(0));
        int bar = Math.min(LONGEST_BAR, width - names - FIGURES);
        return shares.stream()
                .map(share -> {
                    Line percent = Line.of(Figures.percent(share.share()), Style.STRONG);
                    return Line.of(share.result(), Style.PLAIN)
                            .cut(names)
                            .padded(names + 2)
                            .then(Meters.bar(Math.round(share.share() * 1000) / 1000.0, bar, Style.INFO))
                            .padded(names + bar + 9 - percent.width())
                            .then(percent)
                            .then("   " + Wording.interval(share), Style.MUTED);
                })
                .toList();
    }
}
