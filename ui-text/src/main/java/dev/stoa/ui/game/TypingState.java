package dev.stoa.ui.game;

import dev.stoa.api.game.Action;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.widget.ScreenStack;
import dev.stoa.ui.widget.TextField;
import java.util.Optional;

/** The text field of a game, while one is open, and what was typed for the next one. */
final class TypingState {
    private final ScreenStack screens;
    private final TypeAhead typeAhead = new TypeAhead();
    private Optional<PromptPane> prompt = Optional.empty();

    TypingState(ScreenStack screens) {
        this.screens = screens;
    }

    Optional<PromptPane> prompt() {
        return prompt;
    }

    /** Opens an empty field for an action, or without one, closes the field. */
    void ask(Optional<Action> action) {
        if (prompt.isPresent() || action.isPresent()) {
            screens.markChanged();
        }
        prompt = action.map(PromptPane::new);
    }

    void afterTurn(TurnState turn) {
        boolean wasTyping = prompt.isPresent();
        ask(turn.typedByDefault());
        typeAhead.afterTurn(
                wasTyping, turn.waitingFor().filter(seat -> !seat.isHuman()).isPresent(), prompt);
    }

    /** Closes the field and drops what was typed ahead, which the next person must not get. */
    void clear() {
        ask(Optional.empty());
        typeAhead.afterTurn(false, false, prompt);
    }

    /** Tells whether the key is kept for the next field. */
    boolean keepForLater(Key key) {
        return typeAhead.keep(key);
    }

    boolean edits(Key key) {
        return prompt.isPresent() ? TextField.edits(key) : typeAhead.wants(key);
    }
}
