package dev.stoa.rpg.bot;

import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import java.util.function.Function;

/** A game as its own bots get it. */
public interface BotAccess {
    /** Has a strategy pick a command for this turn, and returns its id. */
    String choose(Function<AdventureView, Command> strategy);
}
