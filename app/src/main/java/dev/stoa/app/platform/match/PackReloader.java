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
import dev.stoa.app.platform.plugin.PluginReport;
import dev.stoa.data.save.MoveHistory;
import dev.stoa.data.text.DebugLog;
import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Timer;
import java.util.TimerTask;

/** Follows the files that {@code --plugin} gave. When one changes, it plays the game's moves again with the new content, as far as they still apply. */
public final class PackReloader implements AutoCloseable {
    private static final long POLL_MILLIS = 200;

    private final MatchFactory factory;
    private final Match match;
    private final MatchLog log;
    private final SeatedGame seated;
    private final NewGame settings;
    private final Timer timer = new Timer("stoa-reload", true);
    private FileStamps loaded;
    private FileStamps lastSeen;

    PackReloader(MatchFactory factory, Match match, MatchLog log, SeatedGame seated, FileStamps loaded) {
        this.log = log;
        this.factory = factory;
        this.match = match;
        this.seated = seated;
        this.settings = seated.rematch().orElseThrow();
        this.loaded = loaded;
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
        } catch (RuntimeException | LinkageError e) {
            DebugLog.trace(e);
            return kept + "Something went wrong (" + e + ").";
        }
    }

    private Optional<String> problemsIn(Installation installation) {
        List<Problem> problems = new PluginChecker(installation.registry(), installation.contentLoader())
                .reports().stream()
                        .filter(report -> installation.extraPlugins().stream().anyMatch(report::isAt))
                        .flatMap(report -> report.problems().stream())
                        .toList();
        return problems.isEmpty() ? Optional.empty() : Optional.of(PluginReport.reason(problems));
    }

    private String replay(RunningGame fresh, List<String> packs) {
        RecentMessages standing = new RecentMessages();
        List<MoveHistory.Move> all = seated.moves().playAsFarAsTheyApply(fresh, standing::addAll);
        // A mode that cannot show the new position must fail now, while the old one can still be kept.
        fresh.scene(OptionalInt.of(fresh.seatToMove()));
        Lineup.forPlay(fresh.configured(), settings.players());
        int applied = (int) fresh.turn();
        match.replaceGame(
                () -> {
                    seated.moves().cutTo(all, applied);
                    seated.replace(fresh, packs);
                },
                standing.list());
        if (applied == all.size()) {
            match.store().save(); // Otherwise the save keeps all the moves, until the next is made.
            return "Reloaded.";
        }
        return "Reloaded up to move " + applied + " of " + all.size() + ", since "
                + Problem.quote(all.get(applied).action()) + " no longer applies.";
    }

    @Override
    public void close() {
        timer.cancel();
    }
}
