package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import org.jspecify.annotations.Nullable;

/** Something that the player can ask for. Its id is a verb and its objects, joined by colons. */
public interface Command {
    String id(Adventure game);

    String label(Adventure game);

    /** Why it cannot be done now, or null if it can. No text is built for a command that can. */
    default @Nullable String refusal(Adventure game) {
        return null;
    }

    /** What to ask first, for a command that cannot be undone. */
    default @Nullable String question(Adventure game) {
        return null;
    }

    void perform(Adventure game, Log log);
}
