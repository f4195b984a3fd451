package dev.stoa.app.platform.simulation;

import dev.stoa.api.host.Odds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the games of one cell came to. */
public final class ResultTally {
    /** The normal quantile that leaves 2.5% on each side. */
    public static final double Z = 1.959963984540054;

    private final Map<String, long[]> counts = new HashMap<>();
    private final List<MetricStatistics> metrics = new ArrayList<>();
    private final List<SeatTally> seats = new ArrayList<>();
    private final ActionTally actions = new ActionTally();
    private long runs;
    private long failed;

    void add(String result, MetricsBuffer buffer) {
        runs++;
        countOf(result)[0]++;
        for (int i = 0; i < buffer.count(); i++) {
            spreadOf(buffer.name(i), i).add(buffer.value(i));
        }
    }

    void addPayoffs(List<Long> bySeat) {
        for (int seat = 0; seat < bySeat.size(); seat++) {
            seat(seat).add(bySeat, seat);
        }
    }

    public SeatTally seat(int index) {
        while (seats.size() <= index) {
            seats.add(new SeatTally());
        }
        return seats.get(index);
    }

    void addFailure() {
        runs++;
        failed++;
    }

    void add(ResultTally other) {
        runs += other.runs;
        failed += other.failed;
        actions.add(other.actions);
        for (int seat = 0; seat < other.seats.size(); seat++) {
            seat(seat).add(other.seats.get(seat));
        }
        other.counts.forEach((result, count) -> countOf(result)[0] += count[0]);
        other.metrics.forEach(statistics -> spreadOf(statistics.name(), 0).add(statistics));
    }

    private long[] countOf(String result) {
        return counts.computeIfAbsent(result, unseen -> new long[1]);
    }

    /** Every game reports the same names in the same order, so the likely index is nearly always right. */
    private MetricStatistics spreadOf(String name, int likelyIndex) {
        if (likelyIndex < metrics.size() && metrics.get(likelyIndex).name().equals(name)) {
            return metrics.get(likelyIndex);
        }
        for (MetricStatistics statistics : metrics) {
            if (statistics.name().equals(name)) {
                return statistics;
            }
        }
        MetricStatistics added = new MetricStatistics(name);
        metrics.add(added);
        return added;
    }

    /** The games played, failed ones included. */
    public long runs() {
        return runs;
    }

    public long failed() {
        return failed;
    }

    /** The results that came up, in alphabetical order. */
    public List<String> results() {
        return counts.keySet().stream().sorted().toList();
    }

    public long count(String result) {
        return counts.getOrDefault(result, new long[1])[0];
    }

    /** A result's share of the games that did not fail. */
    public Odds.Share share(String result) {
        return share(result, count(result), runs - failed);
    }

    /** Gives Wilson's interval, which holds near 0 and 1 too. */
    static Odds.Share share(String result, long count, long total) {
        double games = (double) total;
        if (games == 0) {
            return new Odds.Share(result, 0, 0, 1);
        }
        double share = (double) count / games;
        double pull = Z * Z / games;
        double middle = (share + pull / 2) / (1 + pull);
        double reach = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
        return new Odds.Share(
                result,
                share,
                Math.max(0, Math.min(share, middle - reach)),
                Math.min(1, Math.max(share, middle + reach)));
    }

    /** The metrics, in the games' own order. */
    public Map<String, MetricStatistics> metrics() {
        Map<String, MetricStatistics> byName = new LinkedHashMap<>();
        metrics.forEach(statistics -> byName.put(statistics.name(), statistics));
        return byName;
    }

    public ActionTally actions() {
        return actions;
    }
}
