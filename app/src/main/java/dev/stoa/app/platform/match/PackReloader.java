package dev.stoa.app.platform.match;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.home.FileStamps;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.plugin.PluginChecker;
import dev.stoa.data.save.MoveHistory;
import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Timer;
import java.util.TimerTask;
import java.util.stream.Collectors;

/** Follows the files that {@code --plugin} gave. When one changes, it plays the game's moves again with the new content, as far as they still apply. */
public final class PackReloader implements AutoCloseable {
    private static final long POLL_MILLIS = 200;
    private static final int MOST_PROBLEMS_SHOWN = 3;

    private final MatchFactory factory;
    private final Match match;
    private final MatchLog log;
    private final SeatedGame seated;
    private final NewGame settings;
    private final Timer timer = new Timer("stoa-reload", true);
    private FileStamps loaded;
    private FileStamps lastSeen;

    PackReloader(MatchFactory factory, Match match, MatchLog log, SeatedGame seated) {
        this.log = log;
        this.factory = factory;
        this.match = match;
        this.seated = seated;
        this.settings = seated.rematch().orElseThrow();
        this.loaded = FileStamps.of(factory.installation().extraPlugins());
        this.lastSeen = loaded;
        problemsIn(factory.installation())
                .ifPresent(problems -> log.addNotice("The game starts without what is broken. " + problems));
    }

    public Match match() {
        return match;
    }

    /** Begins to look at the files. It polls, since Java's own watcher takes up to ten seconds on macOS, and sees nothing on a network drive. */
    public void follow() {
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        poll();
                    }
                },
                POLL_MILLIS,
                POLL_MILLIS);
    }

    /** An editor may write a file in several steps, so a change counts once it has stood for one look. */
    void poll() {
        FileStamps now = FileStamps.of(factory.installation().extraPlugins());
        if (now.equals(lastSeen) && !now.equals(loaded)) {
            loaded = now;
            log.addNotice(reload());
        }
        lastSeen = now;
    }

    /** Returns what to tell the player. */
    private String reload() {
        String kept = "Not reloaded; the game goes on as it was. ";
        try {
            Installation fresh = factory.installation().reread();
            Optional<String> problems = problemsIn(fresh);
            if (problems.isPresent()) {
                return kept + problems.get();
            }
            ConfiguredMode configured =
                    factory.bots().apply(ConfiguredMode.forPlayer(fresh, factory.player(), settings));
            List<String> packs = fresh.contentLoader().addedPackIds(configured.mode());
            String report = match.lock().call(() -> replay(RunningGame.start(configured, seated.seed()), packs));
            factory.installation().forget();
            return report;
        } catch (HostException | OptionException e) {
            return kept + e.getMessage();
        }
    }

    private Optional<String> problemsIn(Installation installation) {
        List<Problem> problems = new PluginChecker(installation.registry(), installation.contentLoader())
                .reports().stream()
                        .filter(report -> installation.extraPlugins().stream().anyMatch(report::isAt))
                        .flatMap(report -> report.problems().stream())
                        .toList();
        int more = problems.size() - MOST_PROBLEMS_SHOWN;
        return Optional.of(problems.stream()
                                .limit(MOST_PROBLEMS_SHOWN)
                                .map(Problem::toString)
                                .collect(Collectors.joining(" "))
                        + (more > 0 ? " ('stoa check' shows " + more + " more.)" : ""))
                .filter(text -> !text.isEmpty());
    }

    private String replay(RunningGame fresh, List<String> packs) {
        RecentMessages standing = new RecentMessages();
        List<MoveHistory.Move> rest = seated.moves().playAsFarAsTheyApply(fresh, standing::addAll);
        // A mode that cannot show the new position must fail now, while the old one can still be kept.
        fresh.scene(OptionalInt.of(fresh.seatToMove()));
        Lineup.forPlay(fresh.configured(), settings.players());
        match.replaceGame(
                () -> {
                    seated.moves().setAside(rest);
                    seated.replace(fresh, packs);
                },
                standing.list());
        return rest.isEmpty()
                ? "Reloaded."
                : "Reloaded up to move " + fresh.turn() + " of " + (fresh.turn() + rest.size()) + ", since "
                        + Problem.quote(rest.get(0).action()) + " no longer applies.";
    }

    @Override
    public void close() {
        timer.cancel();
    }
}
