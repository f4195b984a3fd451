package example.hearts;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.option.Options;
import jakarta.inject.Inject;

/** Starts, restores and imagines games. */
final class HeartsRules implements Rules {
    private final int limit;

    @Inject
    HeartsRules(Options options) {
        limit = options.number("points");
    }

    @Override
    public Game start(Dice dice) {
        return new Hearts(limit, new int[Hearts.SEATS.size()], Deal.shuffled(0, dice), dice);
    }

    @Override
    public Game restore(Snapshot snapshot, Dice dice) {
        Hearts.Saved saved = snapshot.as(1, Hearts.Saved.class);
        return new Hearts(limit, saved.scores(), new Deal(saved.deal()), dice);
    }

    @Override
    public Game imagine(Game game, int seat, Dice dice) {
        Hearts real = (Hearts) game;
        return new Hearts(limit, real.scores.clone(), new Redeal(real.deal, seat, dice).deal(), dice);
    }
}
