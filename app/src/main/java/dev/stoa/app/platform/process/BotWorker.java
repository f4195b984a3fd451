package dev.stoa.app.platform.process;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.dice.DiceSource;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.app.platform.game.BotFailure;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.data.text.DebugLog;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** What runs in a process of {@link JavaBots}: it loads a mode, and asks its bots for moves until its input ends or a bot must be stopped. */
public final class BotWorker {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final long SAMPLE_MILLIS = 5;
    private static final int WARM_UP_TURNS = 10;

    private final Installation installation;
    private final ConfiguredMode mode;
    private final Map<Map<String, String>, WiredMode> byOptions = new HashMap<>();
    private final Duration moveTime;
    private final PrintWriter errors;
    private final BlockingQueue<Runnable> jobs = new LinkedBlockingQueue<>();
    private final Thread thinker = new Thread(this::think, "stoa-bot");

    private BotWorker(WorkerMessages.Setup setup, PrintWriter errors) {
        this.installation = new Installation(
                new StoaHome(Path.of(setup.home())),
                setup.plugins().stream().map(Path::of).toList(),
                alreadyTold -> {});
        this.mode = ConfiguredMode.installed(installation, setup.mode(), setup.options());
        byOptions.put(setup.options(), mode.wired());
        this.moveTime = Duration.ofMillis(setup.moveMillis());
        this.errors = errors;
    }

    /** Returns when the process is to end. A bot's stack trace goes to {@code errors}. */
    public static void serve(BufferedReader in, PrintWriter out, PrintWriter errors)
            throws IOException, InterruptedException {
        BotWorker worker = new BotWorker(WorkerMessages.read(in.readLine(), WorkerMessages.Setup.class), errors);
        worker.warmUp();
        WorkerMessages.Answer answer = WorkerMessages.Answer.READY;
        while (true) {
            out.println(WorkerMessages.write(answer));
            out.flush();
            String line = answer.exits() ? null : in.readLine();
            if (line == null) {
                return;
            }
            answer = worker.answer(WorkerMessages.read(line, WorkerMessages.Question.class));
        }
    }

    /** No bot is to pay for loading the mode's classes. */
    private void warmUp() {
        thinker.setDaemon(true);
        thinker.start();
        try {
            Dice dice = Dice.seeded(0);
            Game game = mode.wired().start(mode.firstSeed(OptionalLong.empty(), 1));
            for (int turn = 0; turn < WARM_UP_TURNS && game.outcome().isEmpty(); turn++) {
                game.observation(game.seatToMove());
                game = mode.wired().rules().copy(game, dice);
                game.apply(mode.wired().bot(Bots.RANDOM).choose(game, dice), Log.silent());
            }
        } catch (RuntimeException e) {
            DebugLog.trace(e); // If a real game meets this too, that is reported.
        }
    }

    private void think() {
        while (true) {
            try {
                jobs.take().run();
            } catch (InterruptedException byABot) {
                DebugLog.trace(byABot);
            }
        }
    }

    /** The cells of a sweep differ in their options. */
    private WiredMode wiredFor(Map<String, String> options) {
        return byOptions.computeIfAbsent(options, any -> ConfiguredMode.installed(installation, mode.modeId(), options)
                .wired());
    }

    private WorkerMessages.Answer answer(WorkerMessages.Question question) throws InterruptedException {
        WiredMode wired = wiredFor(question.options());
        Game game;
        try {
            game = wired.rules()
                    .restore(
                            question.position(),
                            wired.dice().seeded(wired.dice().minSeed()));
        } catch (RuntimeException e) {
            return failed(question, e, WorkerMessages.Status.MODE_FAILED);
        }
        Dice dice = DiceSource.standard().restore(question.dice());
        Bot bot = wired.bot(question.bot());
        FutureTask<String> move =
                new FutureTask<>(() -> Objects.requireNonNull(bot.choose(game, dice), "it returned null"));
        try {
            return awaitInTime(move)
                    ? new WorkerMessages.Answer(
                            WorkerMessages.Status.MOVED, BotFailure.shortened(move.get()), Optional.of(dice.state()))
                    : WorkerMessages.Answer.failed(
                            WorkerMessages.Status.OUT_OF_TIME, "did not answer within " + moveTime.toMillis() + " ms");
        } catch (ExecutionException e) {
            return failed(
                    question,
                    Objects.requireNonNullElse(e.getCause(), e),
                    BotRunner.runsOnlyTheMode(bot)
                            ? WorkerMessages.Status.MODE_FAILED
                            : WorkerMessages.Status.BOT_FAILED);
        }
    }

    private WorkerMessages.Answer failed(
            WorkerMessages.Question question, Throwable thrown, WorkerMessages.Status status) {
        errors.print(question.bot() + ": ");
        thrown.printStackTrace(errors);
        errors.flush();
        return WorkerMessages.Answer.failed(
                thrown instanceof OutOfMemoryError ? WorkerMessages.Status.WORKER_LOST : status,
                "threw " + BotFailure.shortened(ModeGuard.describe(thrown)));
    }

    /** The time counts while the bot computes or sleeps, but not while it waits for a core, so that a busy machine costs no bot a game. */
    private boolean awaitInTime(FutureTask<String> move) throws InterruptedException, ExecutionException {
        long cpu = THREADS.getThreadCpuTime(thinker.getId());
        long asleep = 0;
        jobs.add(move);
        while (THREADS.getThreadCpuTime(thinker.getId()) - cpu + asleep <= moveTime.toNanos()) {
            if (move.isDone()) {
                return true;
            }
            long before = System.nanoTime();
            try {
                move.get(SAMPLE_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException thinking) {
                boolean sleeps = jobs.isEmpty() && thinker.getState() != Thread.State.RUNNABLE && !move.isDone();
                asleep += sleeps
                        ? Math.min(System.nanoTime() - before, TimeUnit.MILLISECONDS.toNanos(2 * SAMPLE_MILLIS))
                        : 0;
            }
        }
        return false;
    }
}
