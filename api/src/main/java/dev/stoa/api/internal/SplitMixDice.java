package dev.stoa.api.internal;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.dice.DiceSource;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Steele, Lea and Flood's SplitMix64, bounded by Lemire's method. Saves and recordings depend on every bit of it. */
public final class SplitMixDice implements Dice {
    public static final DiceSource SOURCE = new DiceSource() {
        @Override
        public Dice seeded(long seed) {
            return new SplitMixDice(seed);
        }

        @Override
        public Dice restore(Value state) {
            return from(Mapper.read(state, State.class));
        }
    };

    private static final long STEP = 0x9e3779b97f4a7c15L;
    private static final long LOW_HALF = 0xffffffffL;

    private final long seed;
    private long position;

    /** Made on first use, since most simulated games ask for none. */
    private @Nullable Map<String, SplitMixDice> streams;

    /** The numbers are hexadecimal text, because many JSON tools round 64-bit numbers. */
    private record State(String seed, String position, Map<String, State> streams) {}

    public SplitMixDice(long seed) {
        this.seed = seed;
        this.position = mix(seed);
    }

    @Override
    public int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("Dice need a bound of at least 1, not " + bound + ".");
        }
        long scaled = next32() * bound;
        return (int) (((scaled & LOW_HALF) < bound ? evened(scaled, bound) : scaled) >>> 32);
    }

    /** Rolls again while the roll lies in the remainder that would favour some results. */
    private long evened(long first, int bound) {
        long remainder = (1L << 32) % bound;
        long scaled = first;
        while ((scaled & LOW_HALF) < remainder) {
            scaled = next32() * bound;
        }
        return scaled;
    }

    private long next32() {
        position += STEP;
        return mix(position) >>> 32;
    }

    private static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    @Override
    public Dice stream(String name) {
        return streams().computeIfAbsent(name, this::newStream);
    }

    private SplitMixDice newStream(String name) {
        long derived = mix(seed + STEP);
        for (int i = 0; i < name.length(); i++) {
            derived = mix(derived + STEP + name.charAt(i));
        }
        return new SplitMixDice(derived);
    }

    private Map<String, SplitMixDice> streams() {
        if (streams == null) {
            streams = new TreeMap<>();
        }
        return streams;
    }

    @Override
    public Value state() {
        return Mapper.write(saved());
    }

    /** A stream that was asked for but never rolled is left out, so that asking changes nothing. */
    private State saved() {
        Map<String, State> rolled = new TreeMap<>();
        streams().forEach((name, stream) -> {
            State state = stream.saved();
            if (stream.position != mix(stream.seed) || !state.streams().isEmpty()) {
                rolled.put(name, state);
            }
        });
        return new State(Long.toHexString(seed), Long.toHexString(position), rolled);
    }

    private static SplitMixDice from(State state) {
        SplitMixDice dice = new SplitMixDice(Long.parseUnsignedLong(state.seed(), 16));
        dice.position = Long.parseUnsignedLong(state.position(), 16);
        state.streams().forEach((name, stream) -> dice.streams().put(name, from(stream)));
        return dice;
    }
}
