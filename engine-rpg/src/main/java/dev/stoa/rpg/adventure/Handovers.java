package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import jakarta.inject.Inject;

/** Carries out a command, and passes the move on among the players as it calls for. */
public class Handovers {
    private final Encounters encounters;

    /** For one player, who always has the move. */
    @Inject
    public Handovers(Encounters encounters) {
        this.encounters = encounters;
    }

    public void take(Adventure game, Command command, Log log) {
        command.effect().accept(game, log);
        encounters.springAmbush(game, log);
    }

    /** Is called after a game's {@link Opening}, in which a party may have set out with no command. */
    public void afterStart(Adventure game) {
        encounters.springAmbush(game, Log.silent());
    }
}
