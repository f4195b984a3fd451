package dev.stoa.app.platform.simulation;

import dev.stoa.api.host.HostException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Plays numbered games on several threads. Threads play batches in any order, but the batches are handed on in the order of their games, so
 * what comes of them does not depend on the threads, and a run that is stopped has played the first so many games.
 */
public final class BatchRunner<B extends BatchRunner.Batch> {
    private static final int LARGEST_BATCH = 20_000;
    private static final long BATCH_NANOS = 20_000_000;
    private static final long POLL_MILLIS = 50;

    private final long games;
    private final int batchesPerThread;
    private final Player<B> player;
    private long played;
    private volatile boolean stopped;

    /** Some consecutive games that have been played. */
    public interface Batch {
        int games();

        /** How long they took. */
        long nanos();
    }

    /** Plays so many games from one on. Many threads call it at once. */
    public interface Player<B> {
        B play(long from, int games);
    }

    /** Hears of the progress, on the thread that runs the games. */
    public interface Listener<B> {
        /** A batch is done; {@code played} counts the games so far. */
        void added(B batch, long played);

        default void ranOutOfMemory(int threadsFromNowOn) {}
    }

    /** {@code batchesPerThread} is how far the other threads may get ahead of a slow batch. */
    public BatchRunner(long games, int batchesPerThread, Player<B> player) {
        this.games = games;
        this.batchesPerThread = batchesPerThread;
        this.player = player;
    }

    /** Plays until all the games are done or {@link #stop} is called. If memory runs out, it goes on with fewer threads. */
    public void run(int threads, Listener<B> listener) {
        int using = threads;
        while (!fitsInMemory(using, listener)) {
            if (using == 1) {
                throw new HostException(
                        "One game with these options needs more than the "
                                + (Runtime.getRuntime().maxMemory() >> 20)
                                + " MB of memory that Stoa has; choose smaller options, or allow more, as with STOA_OPTS=-Xmx4g.");
            }
            using /= 2;
            listener.ranOutOfMemory(using);
        }
    }

    private boolean fitsInMemory(int threads, Listener<B> listener) {
        ExecutorService pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "stoa-simulation");
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler((idle, starved) -> {}); // A game's failure arrives through its future.
            return thread;
        });
        try {
            try {
                playOn(pool, threads, listener);
                return true;
            } catch (ExecutionException e) {
                if (e.getCause() instanceof HostException hung) {
                    throw hung;
                }
                if (!(e.getCause() instanceof OutOfMemoryError)) {
                    throw new IllegalStateException(e.getCause());
                }
            } finally {
                pool.shutdownNow();
            }
            boolean ended = false;
            while (!ended && !stopped) { // The other games must let go of their memory before the next try.
                ended = pool.awaitTermination(POLL_MILLIS, TimeUnit.MILLISECONDS);
            }
            return stopped;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    private static boolean endsSoon(Future<?> batch) throws ExecutionException, InterruptedException {
        try {
            batch.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        }
    }

    /** Aims at batches long enough to cost nothing, and short enough for progress to show. */
    private static int nextSize(Batch last) {
        long fitting = last.games() * BATCH_NANOS / Math.max(1, last.nanos());
        return (int) Math.max(1, Math.min(fitting, Math.min(4L * last.games(), LARGEST_BATCH)));
    }

    /** Makes {@link #run} return soon. Any thread may call it. */
    public void stop() {
        stopped = true;
    }

    private void playOn(ExecutorService pool, int threads, Listener<B> listener)
            throws ExecutionException, InterruptedException {
        Deque<Future<B>> underWay = new ArrayDeque<>();
        long handedOut = played;
        int size = 1;
        while (played < games && !stopped) {
            while (underWay.size() < threads * batchesPerThread && handedOut < games) {
                long from = handedOut;
                int count = (int) Math.min(size, games - handedOut);
                handedOut += count;
                underWay.add(pool.submit(() -> player.play(from, count)));
            }
            // Ctrl-C also ends the bots' processes, so a batch that ends after it says nothing of them.
            if (endsSoon(underWay.getFirst()) && !stopped) {
                B batch = underWay.removeFirst().get();
                played += batch.games();
                listener.added(batch, played);
                size = nextSize(batch);
            }
        }
    }

    public boolean isPartial() {
        return played < games;
    }
}
