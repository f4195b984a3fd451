package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.view.Cell;
import java.time.Duration;
import java.util.Optional;

/** Asks for a hint and shows it. */
public final class HintController {
    private final MatchSession session;
    private final TurnController turns;
    private final PartController parts;
    private final GamePresenter presenter;

    HintController(MatchSession session, TurnController turns, PartController parts, GamePresenter presenter) {
        this.session = session;
        this.turns = turns;
        this.parts = parts;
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
        parts.pointAt(action);
        // The targets of an aimed submenu may all have one label.
        String argument = parts.selection()
                .map(PendingSelection::chosenLabels)
                .or(() -> parts.aimedAt().flatMap(any -> action.cell()).map(Cell::name))
                .orElse(action.typedText());
        String move = action.label() + (argument.isEmpty() ? "" : ": " + argument);
        presenter.showRemark("Hint: " + (hint.text().isEmpty() ? move : hint.text()));
    }
}
