package dev.stoa.zombie;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.packed.BatchedRolls;
import dev.stoa.zombie.packed.PackedKinds;
import dev.stoa.zombie.packed.PackedRing;
import dev.stoa.zombie.ring.PopulationHistory;
import dev.stoa.zombie.ring.Ring;
import java.util.List;
import java.util.Optional;

/** How a game of the ring starts, is restored and ends. */
final class RingRules implements Rules {
    static final String DRAW = "draw";

    private final Kinds kinds;
    private final PackedKinds packedKinds;
    private final int size;
    private final int roundLimit;
    private final List<Optional<Outcome>> victories;
    private final Optional<Outcome> outOfRounds;
    private final Optional<Outcome> stalemate = Optional.of(Outcome.of(DRAW, "A draw: nobody can affect anybody."));

    /** A round limit of 0 stands for none. */
    RingRules(Kinds kinds, int size, int roundLimit) {
        this.kinds = kinds;
        this.packedKinds = new PackedKinds(kinds);
        this.size = size;
        this.roundLimit = roundLimit;
        this.victories = kinds.all().stream()
                .map(kind -> Optional.of(Outcome.of(kind.id(), kind.name() + " wins the ring.")))
                .toList();
        this.outOfRounds = Optional.of(Outcome.of(DRAW, "A draw: round " + roundLimit + " was the last."));
    }

    @Override
    public Game start(Dice dice) {
        BatchedRolls rolls = new BatchedRolls(dice, size);
        Ring ring = PackedRing.populate(packedKinds, size, dice, rolls);
        return new RingGame(this, ring, rolls, new PopulationHistory(ring), 0);
    }

    @Override
    public Game restore(Snapshot snapshot, Dice dice) {
        RingGame.Saved saved = snapshot.as(RingGame.Saved.VERSION, RingGame.Saved.class);
        BatchedRolls rolls = new BatchedRolls(dice, size, saved.rolls());
        Ring ring = saved.ring().restore(packedKinds, size, rolls);
        return new RingGame(this, ring, rolls, new PopulationHistory(kinds, saved.history()), saved.round());
    }

    /** At least one round is always played. */
    Optional<Outcome> judge(Ring ring, int round) {
        if (round == 0) {
            return Optional.empty();
        }
        if (ring.hasOneKind()) {
            return victories.get(ring.firstKind());
        }
        if (round == roundLimit) {
            return outOfRounds;
        }
        return !kinds.areAllHostile() && ring.isAtPeace() ? stalemate : Optional.empty();
    }
}
