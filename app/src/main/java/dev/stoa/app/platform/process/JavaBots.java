package dev.stoa.app.platform.process;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Seat;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.game.BotFailure;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.ExternalBot;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.data.text.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * Has a mode's bots think in other Java processes, where one that loops can really be stopped. A process serves any of the bots, for one move at
 * a time, so there are no more processes than games that run at once. It is sent only the position, and with secrets only an imagined one.
 */
public final class JavaBots {
    public static final String LOG = "java-bots";

    private static final Duration START_UP = Duration.ofMinutes(2);

    /** A worker times its bot itself. This is for one that a bot has stopped from doing so. */
    private static final Duration BEYOND_THE_MOVE = Duration.ofSeconds(10);

    private final List<String> command;
    private final String setup;
    private final Duration moveTime;
    private final ChildProcesses processes;
    private final Deque<ChildProcess> idle = new ConcurrentLinkedDeque<>();

    /** Where a worker finds what this process has loaded, and the command that starts one. */
    public record Launch(List<String> command, StoaHome home, List<Path> plugins) {}

    public JavaBots(Launch launch, ConfiguredMode mode, Duration moveTime, ChildProcesses processes) {
        this.command = launch.command();
        this.setup = WorkerMessages.write(new WorkerMessages.Setup(
                launch.home().folder().toString(),
                launch.plugins().stream().map(Path::toString).toList(),
                mode.modeId(),
                mode.wired().options().asMap(),
                moveTime.toMillis()));
        this.moveTime = moveTime;
        this.processes = processes;
    }

    /** Returns the bot of any seat: it asks for the one that the seat names. */
    public ExternalBot bot() {
        return Seated::new;
    }

    private ChildProcess newWorker() {
        try {
            ChildProcess started = processes.start(LOG, command);
            String answer = started.ask(setup, START_UP, "did not start");
            if (!answer.equals(WorkerMessages.write(WorkerMessages.Answer.READY))) {
                started.kill();
                throw new ProcessFailure("printed " + Problem.quote(answer) + " as it started");
            }
            return started;
        } catch (ProcessFailure e) {
            throw new HostException("The process for the Java bots " + e.reason() + ".");
        }
    }

    /** A worker that has served other bots may be lost through their fault, so then only the answer of a new one counts. */
    private WorkerMessages.Answer ask(WorkerMessages.Question question) {
        return Optional.ofNullable(idle.pollLast())
                .map(used -> ask(used, question))
                .filter(answer -> answer.status() != WorkerMessages.Status.WORKER_LOST)
                .orElseGet(() -> ask(newWorker(), question));
    }

    private WorkerMessages.Answer ask(ChildProcess worker, WorkerMessages.Question question) {
        try {
            String line = worker.ask(
                    WorkerMessages.write(question),
                    moveTime.multipliedBy(4).plus(BEYOND_THE_MOVE),
                    "did not answer within " + moveTime.toMillis() + " ms");
            WorkerMessages.Answer answer = WorkerMessages.read(line, WorkerMessages.Answer.class);
            if (answer.exits()) {
                worker.kill();
            } else {
                idle.add(worker);
            }
            return answer;
        } catch (ProcessFailure e) {
            // The process serves many bots, so the last of its errors may be another's.
            return WorkerMessages.Answer.failed(WorkerMessages.Status.WORKER_LOST, e.withoutErrors());
        } catch (IOException | IllegalArgumentException garbled) {
            worker.kill();
            return WorkerMessages.Answer.failed(
                    WorkerMessages.Status.WORKER_LOST, "wrote to the output of its process");
        }
    }

    private final class Seated implements ExternalBot.Player {
        private final List<Seat> seats;
        private final int seat;

        /** A lone bot rolls on with the same dice from turn to turn. They are rolled in the worker, so their state is kept here. */
        private final IdentityHashMap<Dice, Value> rolled = new IdentityHashMap<>();

        Seated(List<Seat> seats, int seat) {
            this.seats = seats;
            this.seat = seat;
        }

        @Override
        public String choose(RunningGame game, Dice dice) {
            // The bot imagines the game once more with its own dice, which gives what it would have got from the real
            // one.
            Snapshot position = game.info().has(Feature.SECRETS)
                    ? game.configured()
                            .wired()
                            .rules()
                            .imagine(game.game(), seat, Dice.seeded(game.turn()))
                            .snapshot()
                    : game.position().snapshot();
            WorkerMessages.Answer answer = ask(new WorkerMessages.Question(
                    game.configured().wired().options().asMap(),
                    seats.get(seat).player(),
                    position,
                    rolled.getOrDefault(dice, dice.state())));
            rolled.clear();
            answer.dice().ifPresent(state -> rolled.put(dice, state));
            return switch (answer.status()) {
                case MOVED -> answer.text();
                case MODE_FAILED ->
                    throw new HostException("The mode '" + game.info().id() + "' " + answer.text() + " while '"
                            + seats.get(seat).player() + "' was to move.");
                case BOT_FAILED, OUT_OF_TIME, WORKER_LOST ->
                    throw new BotFailure(seats, seat, answer.text(), answer.exits(), null);
            };
        }
    }
}
