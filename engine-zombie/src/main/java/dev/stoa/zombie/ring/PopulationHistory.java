package dev.stoa.zombie.ring;

import dev.stoa.api.value.Range;
import dev.stoa.zombie.kind.Kinds;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The population of each kind over the rounds. When it is full it drops every other point, so it never grows large. */
public final class PopulationHistory {
    private static final int FIRST_POINTS = 32;
    private static final int MAX_POINTS = 128;

    private final int kinds;

    /** Point after point, each with a count for every kind. */
    private int[] counts;

    private int points;

    /** The rounds from one point to the next: a power of two. */
    private int stride = 1;

    /** A history as a snapshot holds it, with the counts by the id of their kind. */
    public record Saved(@Range(min = 1) int stride, Map<String, List<Long>> counts) {}

    /** Starts with the ring as it is before the first round. */
    public PopulationHistory(Ring ring) {
        kinds = ring.kinds().count();
        counts = new int[FIRST_POINTS * kinds];
        note(0, ring);
    }

    public PopulationHistory(Kinds known, Saved saved) {
        kinds = known.count();
        counts = new int[MAX_POINTS * kinds];
        stride = saved.stride();
        saved.counts().forEach((id, series) -> {
            points = Math.min(series.size(), MAX_POINTS);
            for (int point = 0; point < points; point++) {
                counts[point * kinds + known.numberOf(id)] = series.get(point).intValue();
            }
        });
    }

    public void note(int round, Ring ring) {
        if ((round & (stride - 1)) != 0) {
            return;
        }
        if (points * kinds == counts.length) {
            makeRoom();
        }
        for (int kind = 0; kind < kinds; kind++) {
            counts[points * kinds + kind] = ring.population(kind);
        }
        points++;
    }

    private void makeRoom() {
        if (points < MAX_POINTS) {
            counts = Arrays.copyOf(counts, MAX_POINTS * kinds);
            return;
        }
        points /= 2;
        stride *= 2;
        for (int point = 1; point < points; point++) {
            System.arraycopy(counts, 2 * point * kinds, counts, point * kinds, kinds);
        }
    }

    /** The round of the latest point. */
    public long lastRound() {
        return (long) (points - 1) * stride;
    }

    public List<Long> of(int kind) {
        return IntStream.range(0, points)
                .mapToObj(point -> (long) counts[point * kinds + kind])
                .toList();
    }

    public Saved saved(Kinds known) {
        Map<String, List<Long>> byId = new LinkedHashMap<>();
        for (int kind = 0; kind < kinds; kind++) {
            byId.put(known.get(kind).id(), of(kind));
        }
        return new Saved(stride, byId);
    }
}
