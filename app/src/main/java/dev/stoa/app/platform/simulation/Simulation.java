package dev.stoa.app.platform.simulation;

import dev.stoa.api.host.HostException;
import dev.stoa.app.platform.game.Supervisor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/**
 * Plays a plan. Threads play batches in any order, but batches are added up in the plan's order, so the result and what
 * the listener hears do not depend on the threads, and a stopped simulation has played a prefix of the plan.
 */
public final class Simulation {
    private static final int BATCHES_PER_THREAD = 4;
    private static final int LARGEST_BATCH = 20_000;
    private static final long BATCH_NANOS = 20_000_000;
    private static final long POLL_MILLIS = 50;

    private final SimulationPlan plan;
    private final Optional<RunFormatter> format;
    private final List<ResultTally> tallies;
    private final Supervisor supervisor;
    private long played;
    private volatile boolean stopped;

    /** Hears of a simulation's progress, on the thread that runs it. */
    public interface Listener {
        /** A batch was added; {@code played} counts the games so far. */
        void added(GameBatch batch, long played);

        default void ranOutOfMemory(int threadsFromNowOn) {}
    }

    public Simulation(SimulationPlan plan, Optional<RunFormatter> format) {
        this(plan, format, Supervisor.NONE);
    }

    Simulation(SimulationPlan plan, Optional<RunFormatter> format, Supervisor supervisor) {
        this.supervisor = supervisor;
        this.plan = plan;
        this.format = format;
        this.tallies =
                Stream.generate(ResultTally::new).limit(plan.cells().size()).toList();
    }

    /** Plays until the plan is done or {@link #stop} is called. If memory runs out, it goes on with fewer threads. */
    public void run(int threads, Listener listener) {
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

    private boolean fitsInMemory(int threads, Listener listener) {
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

    private void playOn(ExecutorService pool, int threads, Listener listener)
            throws ExecutionException, InterruptedException {
        Deque<Future<GameBatch>> underWay = new ArrayDeque<>();
        long handedOut = played;
        int size = 1;
        while (played < plan.games() && !stopped) {
            while (underWay.size() < threads * BATCHES_PER_THREAD && handedOut < plan.games()) {
                GameBatch batch =
                        new GameBatch(plan, handedOut, (int) Math.min(size, plan.games() - handedOut), format);
                handedOut += batch.games();
                underWay.add(pool.submit(() -> supervisor.metered(() -> supervisor.run(batch::play, hung -> stop()))));
            }
            if (endsSoon(underWay.getFirst())) {
                GameBatch batch = underWay.removeFirst().get();
                batch.addTo(tallies);
                played += batch.games();
                listener.added(batch, played);
                size = nextSize(batch);
            }
        }
    }

    private static boolean endsSoon(Future<GameBatch> batch) throws ExecutionException, InterruptedException {
        try {
            batch.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        }
    }

    /** Aims at batches long enough to cost nothing, and short enough for progress to show. */
    private static int nextSize(GameBatch last) {
        long fitting = last.games() * BATCH_NANOS / Math.max(1, last.nanos());
        return (int) Math.max(1, Math.min(fitting, Math.min(4L * last.games(), LARGEST_BATCH)));
    }

    /** Makes {@link #run} return soon. Any thread may call it. */
    public void stop() {
        stopped = true;
    }

    public SimulationPlan plan() {
        return plan;
    }

    /** The tally of each cell. Read it from the listener, or after {@link #run}. */
    public List<ResultTally> tallies() {
        return tallies;
    }

    public boolean isPartial() {
        return played < plan.games();
    }
}
