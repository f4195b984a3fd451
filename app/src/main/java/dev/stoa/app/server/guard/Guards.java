package dev.stoa.app.server.guard;

import dev.stoa.api.host.HostException;
import dev.stoa.app.platform.game.Supervisor;
import dev.stoa.data.server.ServerLimits;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The guards that all the games of a server share. */
public record Guards(ServerLimits limits, ServerLog log, Watchdog watchdog, Redactor redactor) {
    /** Returns the supervisor of one game, whose bots use a player's share of the processor and whose files may have a quota. */
    public Supervisor supervisor(Watchdog.Subject subject, CpuBudget budget, Optional<DiskQuota> quota) {
        return new GameSupervisor(this, subject, budget, quota);
    }

    private record GameSupervisor(Guards guards, Watchdog.Subject subject, CpuBudget budget, Optional<DiskQuota> quota)
            implements Supervisor {
        @Override
        public <T> T run(Supplier<T> work, Consumer<HostException> whenHung) {
            try {
                return guards.watchdog().run(subject, work, whenHung);
            } catch (HostException e) {
                throw guards.redactor().forPlayers(e, subject.modeId());
            }
        }

        @Override
        public <T> T metered(Supplier<T> work) {
            return budget.metered(work);
        }

        @Override
        public Duration pause() {
            return budget.pause();
        }

        @Override
        public void beforeTurn() {
            quota.ifPresent(DiskQuota::beforeTurn);
        }

        @Override
        public String forPlayers(String sentence) {
            String shown = guards.redactor().withoutPaths(sentence);
            if (!shown.equals(sentence)) {
                guards.log().writeOnce("failure: " + sentence);
            }
            return shown;
        }
    }
}
