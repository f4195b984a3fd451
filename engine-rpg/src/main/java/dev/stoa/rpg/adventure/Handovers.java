package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;

/** Carries out a command, and passes the move on among the players as it calls for. */
public interface Handovers {
    /** For one player. */
    Handovers NONE = (game, command, log) -> command.effect().accept(game, log);

    void take(Adventure game, Command command, Log log);

    /** A party that was given as an option has set out with no command. */
    default void afterStart(Adventure game) {}
}
