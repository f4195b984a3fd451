package dev.stoa.app.server.lobby;

import dev.stoa.api.host.HostException;
import dev.stoa.app.platform.game.Supervisor;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.match.Hosting;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.Matches;
import dev.stoa.app.server.account.Account;
import dev.stoa.app.server.account.Accounts;
import dev.stoa.app.server.guard.DiskQuota;
import dev.stoa.app.server.guard.Guards;
import dev.stoa.app.server.guard.Watchdog;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/** What all the matches and players of a server share. */
public record ServerParts(
        Installation installation, Matches pools, Accounts accounts, Guards guards, InstantSource clock) {
    /** Mistakes in a home's files are the owner's to fix, so they go to the log. */
    PlayerData data(StoaHome home) {
        return new PlayerData(home, guards.log()::writeOnce);
    }

    MatchFactory factory(StoaHome home, Hosting hosting) {
        return new MatchFactory(installation, data(home), pools, true, hosting, UnaryOperator.identity());
    }

    /** Returns the supervisor of a game that runs on a player's account. */
    Supervisor supervisor(String modeId, Account account, Optional<DiskQuota> quota) {
        return guards.supervisor(new Watchdog.Subject(modeId, account.name()), account.cpu(), quota);
    }

    void requireUsable(String modeId, String player) {
        guards.watchdog().requireUsable(new Watchdog.Subject(modeId, player));
    }

    /** Runs a task on a shared thread. Nobody waits for it, so a failure is logged. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void later(Duration delay, Runnable task) {
        schedule(delay, task);
    }

    /** The same, for a task that may be cancelled. */
    Future<?> schedule(Duration delay, Runnable task) {
        return pools.clocks().schedule(() -> logFailure(task), delay.toMillis(), TimeUnit.MILLISECONDS);
    }

    void logFailure(Runnable task) {
        try {
            task.run();
        } catch (HostException e) {
            guards.log().writeOnce("failure: " + e.getMessage());
        } catch (RuntimeException e) {
            guards.log().write("failure: " + e, e);
        }
    }
}
