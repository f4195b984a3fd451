package dev.stoa.zombie;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.value.Range;
import dev.stoa.api.view.Scene;
import dev.stoa.zombie.ring.History;
import dev.stoa.zombie.ring.PackedRing;
import dev.stoa.zombie.ring.Ring;
import dev.stoa.zombie.ring.Rolls;
import dev.stoa.zombie.ring.Round;
import dev.stoa.zombie.view.Narrator;
import dev.stoa.zombie.view.RingScene;
import java.util.List;
import java.util.Optional;

/** One game of the ring. Its only action plays a round. */
final class RingGame implements Game {
    static final String ROUNDS = "rounds";
    static final String SURVIVORS = "survivors";

    private static final String NEXT_ROUND = "round";
    private static final List<Action> ACTIONS = List.of(Action.of(NEXT_ROUND, "Play a round"));

    private final RingRules rules;
    private final Ring ring;
    private final Rolls rolls;
    private final Round sweep;
    private final History history;
    private int round;
    private Optional<Outcome> outcome;

    @SuppressWarnings("ArrayRecordComponent") // It lives only on the way to and from a snapshot.
    record Saved(@Range(min = 0) int round, PackedRing ring, byte[] rolls, History.Saved history) {
        static final int VERSION = 1;
    }

    RingGame(RingRules rules, Ring ring, Rolls rolls, History history, int round) {
        this.rules = rules;
        this.ring = ring;
        this.rolls = rolls;
        this.sweep = new Round(ring, rolls);
        this.history = history;
        this.round = round;
        this.outcome = rules.judge(ring, round);
    }

    @Override
    public List<Action> actions() {
        return outcome.isPresent() ? List.of() : ACTIONS;
    }

    @Override
    public void apply(String actionId, Log log) {
        if (outcome.isPresent() || !actionId.equals(NEXT_ROUND)) {
            Action.require(actions(), actionId);
        }
        round++;
        if (log.listening()) {
            new Narrator(ring, log).tell(sweep, round);
        } else {
            sweep.play();
        }
        history.note(round, ring);
        outcome = rules.judge(ring, round);
    }

    @Override
    public Scene view() {
        Scene scene = RingScene.of(ring, history, round);
        return outcome.isPresent() ? scene : scene.runningBy(NEXT_ROUND);
    }

    @Override
    public Optional<Outcome> outcome() {
        return outcome;
    }

    @Override
    public void measure(Metrics metrics) {
        metrics.put(ROUNDS, round);
        metrics.put(SURVIVORS, ring.survivors());
        for (int kind = 0; kind < ring.kinds().count(); kind++) {
            metrics.put(ring.kinds().get(kind).id(), ring.population(kind));
        }
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(
                Saved.VERSION, new Saved(round, PackedRing.of(ring), rolls.unused(), history.saved(ring.kinds())));
    }
}
