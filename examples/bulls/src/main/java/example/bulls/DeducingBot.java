package example.bulls;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;

/** Hides any code, and guesses one that fits every answer that it has had. */
final class DeducingBot implements Bot {
    @Override
    public String choose(Game game, Dice dice) {
        return game.actions().get(0).idWith(dice.pick(((Bulls) game).suspectsOf(game.seatToMove())));
    }
}
