package dev.stoa.app.platform.simulation;

import dev.stoa.api.game.Game;
import dev.stoa.api.game.Metrics;
import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalLong;

/** The metrics of the game that was measured last. One instance serves game after game, so measuring makes no objects. */
public final class MetricsBuffer implements Metrics {
    private String[] names = new String[8];
    private long[] values = new long[8];
    private int count;

    void measure(Game game) {
        count = 0;
        game.measure(this);
    }

    void clear() {
        count = 0;
    }

    @Override
    public void put(String name, long value) {
        if (count == names.length) {
            names = Arrays.copyOf(names, 2 * count);
            values = Arrays.copyOf(values, 2 * count);
        }
        names[count] = Objects.requireNonNull(name, "a metric has no name");
        values[count++] = value;
    }

    int count() {
        return count;
    }

    String name(int index) {
        return names[index];
    }

    long value(int index) {
        return values[index];
    }

    public OptionalLong find(String name) {
        for (int i = 0; i < count; i++) {
            if (names[i].equals(name)) {
                return OptionalLong.of(values[i]);
            }
        }
        return OptionalLong.empty();
    }
}
