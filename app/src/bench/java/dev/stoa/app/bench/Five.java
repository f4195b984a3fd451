package dev.stoa.app.bench;

import com.google.inject.Module;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Options;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Five in a row on 9 by 9, with no evaluation, for {@code scripts/bots.py}. */
public final class Five implements GameMode, Rules {
    private static final int SIDE = 9;

    /** A row has one more square, which stays empty, so that no line runs round the edge. */
    private static final int ROW = SIDE + 1;

    private static final List<Action> MOVES = IntStream.range(0, SIDE * ROW)
            .filter(square -> square % ROW < SIDE)
            .mapToObj(square -> Action.of("" + square, "Take " + square))
            .toList();

    record State(List<Integer> taken) {}

    @Override
    public ModeInfo info() {
        return ModeInfo.of("five", "Five", "Five in a row.").with(Feature.PAYOFFS);
    }

    @Override
    public List<String> seats(Options options) {
        return List.of("first", "second");
    }

    @Override
    public Module module() {
        return binder -> binder.bind(Rules.class).toInstance(this);
    }

    @Override
    public Game start(Dice dice) {
        return new Position();
    }

    @Override
    public Game restore(Snapshot saved, Dice dice) {
        Position position = new Position();
        saved.as(1, State.class).taken().forEach(square -> position.apply("" + square, Log.silent()));
        return position;
    }

    private static final class Position implements Game {
        private final int[] owners = new int[SIDE * ROW];
        private final List<Integer> taken = new ArrayList<>();
        private final List<Action> free = new ArrayList<>(MOVES);
        private boolean won;

        @Override
        public int seatToMove() {
            return taken.size() % 2;
        }

        @Override
        public List<Action> actions() {
            return List.copyOf(free);
        }

        @Override
        public void apply(String id, Log log) {
            Action move = Action.require(free, id);
            free.removeIf(other -> other == move);
            int square = Integer.parseInt(id);
            owners[square] = seatToMove() + 1;
            taken.add(square);
            won = IntStream.of(1, ROW - 1, ROW, ROW + 1).anyMatch(step -> run(square, step) + run(square, -step) >= 4);
        }

        private int run(int square, int step) {
            int next = square + step;
            return next >= 0 && next < owners.length && owners[next] == owners[square] ? 1 + run(next, step) : 0;
        }

        @Override
        public Optional<Outcome> outcome() {
            if (!won && !free.isEmpty()) {
                return Optional.empty();
            }
            int first = won ? 2 * seatToMove() - 1 : 0;
            return Optional.of(Outcome.of("over", "Over.").withPayoffs(first, -first));
        }

        @Override
        public Scene view() {
            return Scene.of("Five", Text.of(taken.toString()));
        }

        @Override
        public Snapshot snapshot() {
            return Snapshot.of(1, new State(List.copyOf(taken)));
        }
    }
}
