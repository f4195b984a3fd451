package dev.stoa.app.platform.process;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.mode.Feature;
import dev.stoa.app.platform.game.BotFailure;
import dev.stoa.app.platform.game.ExternalBot;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.protocol.TurnSerializer;
import dev.stoa.data.json.ObjectBuilder;
import dev.stoa.data.text.DebugLog;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;

/**
 * An outside program as a bot. For each of its turns it reads one brief object of the JSON protocol and writes one action, and it reads each
 * game's last object too. One process plays one seat of one game at a time, and then waits for the next.
 */
public final class ProgramBot implements ExternalBot {
    /** What a process gets beyond the time for its first move, in which to start. */
    private static final Duration START_UP = Duration.ofSeconds(3);

    private final String name;
    private final List<String> command;
    private final Duration moveTime;
    private final ChildProcesses processes;
    private final Deque<ChildProcess> idle = new ConcurrentLinkedDeque<>();

    public ProgramBot(String name, List<String> command, Duration moveTime, ChildProcesses processes) {
        this.name = name;
        this.command = List.copyOf(command);
        this.moveTime = moveTime;
        this.processes = processes;
    }

    /** Starts a first process now, so that a command which is missing is refused before any game. */
    public void startOrRefuse() {
        try {
            idle.add(processes.start(name, command));
        } catch (ProcessFailure e) {
            throw new HostException("The program '" + name + "' " + e.reason() + ".");
        }
    }

    @Override
    public ExternalBot.Player sit(List<Seat> seats, int seat) {
        return new Seated(seats, seat);
    }

    private ChildProcess idleOrNew() throws ProcessFailure {
        ChildProcess waiting = idle.pollLast();
        return waiting != null ? waiting : processes.start(name, command);
    }

    private String ask(ChildProcess process, String line) throws ProcessFailure {
        Duration toStart = process.hasAnswered() ? Duration.ZERO : START_UP.minus(process.age());
        return process.ask(
                line,
                toStart.isNegative() ? moveTime : moveTime.plus(toStart),
                "did not answer within " + moveTime.toMillis() + " ms"
                        + (process.hasAnswered() ? "" : " (it may loop, or may not flush its output after each line)"));
    }

    private final class Seated implements ExternalBot.Player {
        private final List<Seat> seats;
        private final int seat;
        private final Queue<Message> untold = new ConcurrentLinkedQueue<>();

        /** In a match the program thinks on one thread while its game may be closed on another. */
        private final Lock talking = new ReentrantLock();

        private volatile Optional<ChildProcess> process = Optional.empty();

        /** Whether it has had its last object, or has failed. */
        private volatile boolean done;

        Seated(List<Seat> seats, int seat) {
            this.seats = seats;
            this.seat = seat;
        }

        @Override
        public String choose(RunningGame game, Dice dice) {
            talking.lock();
            try {
                done = false; // The end of a game may have been taken back.
                String line = TurnSerializer.line(
                        describe(game, game.actions()).with("botSeed", dice.below(Integer.MAX_VALUE)), List.of());
                return process.isPresent() ? ask(process.get(), line) : askFirst(line);
            } catch (ProcessFailure e) {
                dismiss();
                throw new BotFailure(seats, seat, e.reason(), true, null);
            } finally {
                talking.unlock();
            }
        }

        /** A program may exit at the end of a game, and is then started again. */
        private String askFirst(String line) throws ProcessFailure {
            ChildProcess taken = idleOrNew();
            process = Optional.of(taken);
            try {
                return ask(taken, line);
            } catch (ProcessFailure e) {
                if (!taken.hasHeardAnEnd() || taken.ranOutOfTime()) {
                    throw e;
                }
                process = Optional.of(processes.start(name, command));
                return ask(process.get(), line);
            }
        }

        /** With secrets it never learns a seed, since a tournament plays each seed again from the other seat. */
        private ObjectBuilder describe(RunningGame game, List<Action> actions) {
            List<Message> messages =
                    Stream.generate(untold::poll).takeWhile(Objects::nonNull).toList();
            return TurnSerializer.describe(
                    game,
                    seats,
                    new TurnSerializer.Sight(
                            Optional.of(seats.get(seat)),
                            messages,
                            Optional.empty(),
                            game.observation(seat),
                            actions,
                            !game.info().has(Feature.SECRETS)));
        }

        @Override
        public void hear(List<Message> messages) {
            if (!done) {
                messages.stream()
                        .filter(message -> message.seat().orElse(seat) == seat)
                        .forEach(untold::add);
            }
        }

        @Override
        public void leave(RunningGame game, String result) {
            if (done || !talking.tryLock()) {
                dismiss();
                return;
            }
            try {
                done = true;
                ChildProcess own = process.isPresent() ? process.get() : idleOrNew();
                process = Optional.of(own);
                own.tell(
                        TurnSerializer.line(describe(game, List.of()).with("outcome", result), List.of()),
                        moveTime.plus(START_UP));
                process = Optional.empty();
                idle.add(own);
            } catch (ProcessFailure | HostException e) {
                DebugLog.trace(e); // The game is decided, and the next gets a new process.
                dismiss();
            } finally {
                talking.unlock();
            }
        }

        @Override
        public void dismiss() {
            done = true;
            process.ifPresent(ChildProcess::kill);
            process = Optional.empty();
        }
    }
}
