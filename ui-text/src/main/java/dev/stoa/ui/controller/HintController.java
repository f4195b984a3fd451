package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.internal.match.MatchSession;
import java.time.Duration;
import java.util.Optional;

/** Asks for a hint and shows it. */
public final class HintController {
    private final MatchSession session;
    private final TurnController turns;
    private final BoardCursor cursor;
    private final MenuNavigator navigator;
    private final GamePresenter presenter;

    HintController(
            MatchSession session,
            TurnController turns,
            BoardCursor cursor,
            MenuNavigator navigator,
            GamePresenter presenter) {
        this.session = session;
        this.turns = turns;
        this.cursor = cursor;
        this.navigator = navigator;
        this.presenter = presenter;
    }

    /**
     * Names a good move and puts the cursor on it, or says why there is no hint. Returns false if the bot is still thinking
     * after the wait. The match then wakes the session when it is time to ask again.
     */
    public boolean ask(Duration wait) {
        try {
            Optional<Hint> hint = session.awaitHint(wait);
            hint.ifPresent(this::show);
            return hint.isPresent();
        } catch (RefusedException refused) {
            presenter.showRefusal(String.valueOf(refused.getMessage()));
            return true;
        }
    }

    private void show(Hint hint) {
        Action action = Action.require(turns.turn().actions(), hint.actionId());
        cursor.aimAt(action);
        if (turns.turn().inputMode() == TurnState.InputMode.MENU) {
            navigator.pointAt(action);
        }
        String move = action.label() + (action.typedText().isEmpty() ? "" : ": " + action.typedText());
        presenter.showRemark("Hint: " + (hint.text().isEmpty() ? move : hint.text()));
    }
}
