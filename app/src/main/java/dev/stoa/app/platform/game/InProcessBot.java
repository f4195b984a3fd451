package dev.stoa.app.platform.game;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;

/** A bot that thinks in Stoa's own process. An {@link ExternalBot} is the other kind. */
public interface InProcessBot {
    Bot bot();

    /** The game's {@code seed} is only for messages about the bot, which never gets it. */
    default String choose(Game game, Dice dice, long seed) {
        return bot().choose(game, dice);
    }
}
