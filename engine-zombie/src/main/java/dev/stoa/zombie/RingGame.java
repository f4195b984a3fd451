package dev.stoa.zombie;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.internal.Lazy;
import dev.stoa.api.value.Range;
import dev.stoa.api.view.Scene;
import dev.stoa.zombie.packed.BatchedRolls;
import dev.stoa.zombie.packed.SavedRing;
import dev.stoa.zombie.ring.AttackListener;
import dev.stoa.zombie.ring.PlainRing;
import dev.stoa.zombie.ring.PopulationHistory;
import dev.stoa.zombie.ring.Ring;
import dev.stoa.zombie.view.RingScene;
import dev.stoa.zombie.view.RoundNarrator;
import dev.stoa.zombie.view.ShownAttack;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** One game of the ring. Its only action plays a round. */
final class RingGame implements Game {
    static final String ROUNDS = "rounds";
    static final String SURVIVORS = "survivors";

    private static final int MOST_PERSONS_TOLD_OF = 100;
    private static final String NEXT_ROUND = "round";
    private static final List<Action> ACTIONS = List.of(Action.of(NEXT_ROUND, "Play a round"));

    private final RingRules rules;

    private final BatchedRolls rolls;

    private final PopulationHistory history;
    private Ring ring;
    private int round;
    private Optional<Outcome> outcome;

    @SuppressWarnings("ArrayRecordComponent") // It lives only on the way to and from a snapshot.
    record Saved(@Range(min = 0) int round, SavedRing ring, byte[] rolls, PopulationHistory.Saved history) {
        static final int VERSION = 1;
    }

    RingGame(RingRules rules, Ring ring, BatchedRolls rolls, PopulationHistory history, int round) {
        this.rules = rules;
        this.ring = ring;
        this.rolls = rolls;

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
            playAndTell(log);
        } else {
            ring.playRound();
        }
        history.note(round, ring);
        outcome = rules.judge(ring, round);
    }

    /** The packed ring cannot tell of its attacks, so once few enough live, the plain ring takes over. */
    private void playAndTell(Log log) {
        RoundNarrator narrator = new RoundNarrator(ring.kinds(), log);
        int before = ring.survivors();
        if (before <= MOST_PERSONS_TOLD_OF) {
            PlainRing plain = copyOf(ring);
            AttackListener told = narrator.attacks();
            Supplier<RingScene> scenes = Lazy.of(() -> new RingScene(plain, history, round));
            plain.playRound((attacker, target, attacked) -> {
                told.attacked(attacker, target, attacked);
                log.animate(() -> scenes.get().after(new ShownAttack(attacker, target, attacked), copyOf(plain)));
            });
            ring = plain;
        } else {
            ring.playRound();
        }
        narrator.roundEnded(round, ring, before - ring.survivors());
    }

    private PlainRing copyOf(Ring original) {
        return new PlainRing(original.kinds(), original.size(), original.persons(), rolls);
    }

    @Override
    public Scene view() {
        Scene scene = new RingScene(ring, history, round).of(ring, outcome.isPresent());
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
    public Optional<RingObservation> observation(int seat) {
        return Optional.of(RingObservation.of(ring, round));
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(
                Saved.VERSION, new Saved(round, SavedRing.of(ring), rolls.unused(), history.saved(ring.kinds())));
    }
}
