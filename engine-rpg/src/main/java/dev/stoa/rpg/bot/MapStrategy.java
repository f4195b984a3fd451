package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;

/** How bots find their way through one kind of world. Guice binds that of the scenario. */
public interface MapStrategy {
    /** The best that the bots know. */
    Command choose(AdventureView game, BotProfile profile, Dice dice);

    /** What the {@link ByTheBookBot} does, once it has nothing to buy or put on. */
    Command byTheBook(AdventureView game, Dice dice);
}
