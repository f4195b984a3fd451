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
    private final GameController game;
    private final GamePresenter presenter;

    HintController(MatchSession session, GameController game, GamePresenter presenter) {
        this.session = session;
        this.game = game;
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
        Action action = Action.require(game.turns().turn().actions(), hint.actionId());
        game.pointAt(action);
        String argument = action.selection().isPresent() ? game.selection().chosenLabels() : action.typedText();
        String move = action.label() + (argument.isEmpty() ? "" : ": " + argument);
        presenter.showRemark("Hint: " + (hint.text().isEmpty() ? move : hint.text()));
    }
}
