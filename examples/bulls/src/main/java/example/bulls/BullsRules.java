package example.bulls;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** Starts and restores games, and says what a seat cannot know. */
final class BullsRules implements Rules {
    @Override
    public Game start(Dice dice) {
        return new Bulls(new Bulls.State(List.of(), List.of()));
    }

    @Override
    public Game restore(Snapshot saved, Dice dice) {
        return new Bulls(saved.as(1, Bulls.State.class));
    }

    /** The other seat's code becomes any code that fits the answers so far. */
    @Override
    public Game imagine(Game game, int seat, Dice dice) {
        Bulls real = (Bulls) game;
        List<String> codes = new ArrayList<>(real.state().codes());
        if (1 - seat < codes.size()) {
            codes.set(1 - seat, dice.pick(real.suspectsOf(seat)));
        }
        return new Bulls(new Bulls.State(codes, real.state().guesses()));
    }
}
