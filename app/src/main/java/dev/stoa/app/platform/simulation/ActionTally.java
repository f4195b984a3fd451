package dev.stoa.app.platform.simulation;

import dev.stoa.api.game.Action;
import dev.stoa.api.host.HostException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** For the actions whose ids have some prefix: how often each was offered and taken, and how the games in which it was taken ended. */
public final class ActionTally {
    /** A mode whose ids hold free text would otherwise fill the memory. */
    static final int MOST_IDS = 100_000;

    private final Map<String, Counts> byId = new TreeMap<>();

    /** The figures of one action. */
    public static final class Counts {
        private final Map<String, Long> outcomes = new TreeMap<>();
        private long offered;
        private long taken;

        /** The turns in which it could be taken. */
        public long offered() {
            return offered;
        }

        public long taken() {
            return taken;
        }

        /** The games in which it was taken at least once, by their result. */
        public Map<String, Long> outcomes() {
            return Collections.unmodifiableMap(outcomes);
        }

        public long games() {
            return outcomes.values().stream().mapToLong(Long::longValue).sum();
        }
    }

    /** Counts a turn, in which the {@code move} is about to be made. */
    void addTurn(String prefix, List<Action> actions, String move) {
        for (Action action : actions) {
            if (action.enabled() && action.id().startsWith(prefix)) {
                Counts counts = of(action.id());
                counts.offered++;
                counts.taken += action.id().equals(move) || action.takes(move) ? 1 : 0;
            }
        }
    }

    /** Ends the tally of a single game. */
    void endGame(String result) {
        byId.values().stream().filter(counts -> counts.taken > 0).forEach(counts -> counts.outcomes.put(result, 1L));
    }

    void add(ActionTally other) {
        other.byId.forEach((id, more) -> {
            Counts counts = of(id);
            counts.offered += more.offered;
            counts.taken += more.taken;
            more.outcomes.forEach((result, games) -> counts.outcomes.merge(result, games, Long::sum));
        });
    }

    private Counts of(String id) {
        if (byId.size() == MOST_IDS && !byId.containsKey(id)) {
            throw new HostException(
                    "More than " + MOST_IDS + " different actions have that prefix; give --actions a longer one.");
        }
        return byId.computeIfAbsent(id, any -> new Counts());
    }

    /** In the order of their ids. */
    public Map<String, Counts> byId() {
        return Collections.unmodifiableMap(byId);
    }
}
