package dev.stoa.api.internal.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Rules;

/** Keeps a mode's secrets from a bot, by handing it an imagined game. */
public record FairBot(Bot bot, Rules rules) implements Bot {
    @Override
    public String choose(Game game, Dice dice) {
        return bot.choose(rules.imagine(game, game.seatToMove(), dice), dice);
    }

    @Override
    public Hint hint(Game game, Dice dice) {
        return bot.hint(rules.imagine(game, game.seatToMove(), dice), dice);
    }
}
