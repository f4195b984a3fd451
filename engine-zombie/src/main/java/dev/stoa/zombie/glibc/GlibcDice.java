package dev.stoa.zombie.glibc;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.dice.DiceSource;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Size;
import dev.stoa.api.value.Value;
import java.util.List;
import java.util.stream.IntStream;

/** {@code rand() % n} with the GNU C library's {@code rand}: each value is the sum of the 3rd and 31st before it. */
public final class GlibcDice implements Dice {
    public static final DiceSource SOURCE = new DiceSource() {
        @Override
        public Dice seeded(long seed) {
            return new GlibcDice(Math.toIntExact(seed));
        }

        @Override
        public Dice restore(Value state) {
            return new GlibcDice(Mapper.read(state, State.class));
        }

        @Override
        public long minSeed() {
            return 0;
        }

        @Override
        public long maxSeed() {
            return Integer.MAX_VALUE;
        }
    };

    private static final int LONG_LAG = 31;
    private static final int SHORT_LAG = 3;
    private static final int DISCARDED = 310;

    /** The last 31 values, in a circle. */
    private final int[] recent;

    private int oldest;

    /** The C library has no streams, so Stoa's own dice supply them. */
    private final Dice streams;

    private record State(
            @Size(min = LONG_LAG, max = LONG_LAG) List<Integer> oldestFirst, Value streams) {}

    private GlibcDice(int seed) {
        streams = Dice.seeded(seed);
        recent = new int[LONG_LAG];
        recent[0] = seed == 0 ? 1 : seed;
        for (int i = 1; i < LONG_LAG; i++) {
            recent[i] = (int) (16807L * recent[i - 1] % Integer.MAX_VALUE);
        }
        oldest = SHORT_LAG; // The next three values repeat the first three, which leaves the circle as it is.
        for (int i = 0; i < DISCARDED; i++) {
            next();
        }
    }

    private GlibcDice(State state) {
        streams = DiceSource.standard().restore(state.streams());
        recent = state.oldestFirst().stream().mapToInt(Integer::intValue).toArray();
    }

    private int next() {
        int value = recent[oldest] + recent[(oldest + LONG_LAG - SHORT_LAG) % LONG_LAG];
        recent[oldest] = value;
        oldest = (oldest + 1) % LONG_LAG;
        return value >>> 1;
    }

    @Override
    public int below(int bound) {
        return next() % bound;
    }

    @Override
    public Dice stream(String name) {
        return streams.stream(name);
    }

    @Override
    public Value state() {
        List<Integer> oldestFirst = IntStream.range(0, LONG_LAG)
                .mapToObj(i -> recent[(oldest + i) % LONG_LAG])
                .toList();
        return Mapper.write(new State(oldestFirst, streams.state()));
    }
}
