package dev.stoa.app.platform.match;

import dev.stoa.app.platform.game.ExpendableThread;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * What the matches of one process share: bounded pools of threads, and the list of those with files to finish at an exit.
 * Threads are made when they are needed, and end after a minute without work.
 */
public final class Matches {
    /** More than there are cores, so that a bot which never stops does not keep the bots of later games waiting. */
    private static final int BOT_THREADS = Math.max(8, 2 * Runtime.getRuntime().availableProcessors());

    /** They wait for the locks of matches, so a few that are slow must not hold up the rest. */
    private static final int CLOCK_THREADS = 16;

    private static final int FILE_THREADS = 2;

    private final ScheduledExecutorService bots = pool("stoa-bot", BOT_THREADS);
    private final ScheduledExecutorService clocks = pool("stoa-clock", CLOCK_THREADS);
    private final ScheduledExecutorService files = pool("stoa-saver", FILE_THREADS);
    private final Set<MatchFiles> open = ConcurrentHashMap.newKeySet();

    /** A thread that a mode never gives back is replaced by a new one. */
    private static ScheduledExecutorService pool(String name, int threads) {
        ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor(threads);
        pool.setThreadFactory(
                task -> new ExpendableThread(task, name, cause -> pool.setCorePoolSize(pool.getCorePoolSize() + 1)));
        pool.setKeepAliveTime(1, TimeUnit.MINUTES);
        pool.allowCoreThreadTimeOut(true);
        pool.setRemoveOnCancelPolicy(true);
        return pool;
    }

    /** For bots, hints, and other work that computes for long. */
    Executor bots() {
        return bots;
    }

    /** For the turns that are taken after a wait. */
    public ScheduledExecutorService clocks() {
        return clocks;
    }

    /** For saves. A slow disk holds up only these threads. */
    ScheduledExecutorService files() {
        return files;
    }

    void opened(MatchFiles files) {
        open.add(files);
    }

    void closed(MatchFiles files) {
        open.remove(files);
    }

    /** Writes what every open match has left to write. It takes no match's lock, so a mode that hangs cannot stop it. */
    public void saveBeforeExit() {
        open.forEach(MatchFiles::saveBeforeExit);
    }
}
