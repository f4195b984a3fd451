package dev.stoa.app.server.lobby;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Odds;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Supervisor;
import dev.stoa.app.platform.simulation.LiveOdds;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;

/** Keeps the odds of the setup screen cheap: one thread each, for a few seconds, and only so many at once on the whole server. */
public final class OddsLimiter {
    private static final int AT_ONCE = 2;

    private final ServerParts server;
    private final Semaphore free = new Semaphore(AT_ONCE);

    public OddsLimiter(ServerParts server) {
        this.server = server;
    }

    Odds start(ConfiguredMode configured, Map<String, String> players, Supervisor supervisor) {
        if (!supervisor.pause().isZero()) {
            throw new HostException("You have used your share of this server's processor. Try again in a minute.");
        }
        if (!free.tryAcquire()) {
            throw new HostException("Other players' odds are being worked out. Try again in a few seconds.");
        }
        try {
            Limited odds = new Limited(LiveOdds.start(configured, players, 1, supervisor), supervisor);
            server.later(Duration.ofSeconds(server.guards().limits().oddsSeconds()), odds::close);
            return odds;
        } catch (RuntimeException e) {
            free.release();
            throw e;
        }
    }

    private final class Limited implements Odds {
        private final Odds odds;
        private final Supervisor supervisor;
        private final AtomicBoolean closed = new AtomicBoolean();

        Limited(Odds odds, Supervisor supervisor) {
            this.odds = odds;
            this.supervisor = supervisor;
        }

        @Override
        public Standing standing() {
            return supervisor.run(odds::standing, hung -> {});
        }

        @Override
        public void close() {
            if (!closed.getAndSet(true)) {
                odds.close();
                free.release();
            }
        }
    }
}
