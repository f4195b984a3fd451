package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import java.util.Optional;

/**
 * Something that the player has begun within a turn, and that the match knows nothing of. It narrows the turn to its own choices, so they
 * are picked as any actions are.
 */
sealed interface TurnPart permits Aim, PendingSelection {
    TurnState turn();

    /** An action of the whole turn, at whose menu item the cursor stands again when the player goes back. */
    Optional<Action> origin();
}
