package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Session;
import dev.stoa.api.view.Page;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Decides what a key or a choice does in a game, and takes the turn. A front end only reads input and draws. */
public final class GameController {
    private final Session session;
    private final GamePresenter presenter;
    private final MessageHistory history = new MessageHistory();
    private final MenuNavigator navigator;
    private TurnState turn;

    public GameController(Session session, GamePresenter presenter) {
        this.session = session;
        this.presenter = presenter;
        this.turn = TurnState.of(session);
        this.navigator = new MenuNavigator(turn);
    }

    public TurnState turn() {
        return turn;
    }

    public MenuNavigator navigator() {
        return navigator;
    }

    public MessageHistory history() {
        return history;
    }

    /** How the game ended, once it has. */
    public Optional<GameResult> result() {
        return turn.outcome().map(outcome -> GameResult.of(session, outcome));
    }

    /** Shows where the game stands. A resumed one has messages, and may even be over. */
    public void begin() {
        tell(session.recentMessages());
        presenter.showTurn(false);
    }

    public boolean hasShortcut(char key) {
        return navigator.indexOn(key) >= 0
                || turn.pageOn(key).isPresent()
                || turn.actionOn(key).isPresent();
    }

    /** Gives a key to an item of the open menu, or else to a page, or else to an action. Tells whether any had it. */
    public boolean pressShortcut(char key) {
        int index = navigator.indexOn(key);
        Optional<Page> page = turn.pageOn(key);
        Optional<Action> action = turn.actionOn(key);
        if (index >= 0) {
            choose(index);
        } else if (page.isPresent()) {
            presenter.showPage(page.get());
        } else {
            action.ifPresent(this::attempt);
        }
        return index >= 0 || page.isPresent() || action.isPresent();
    }

    /** Tells whether the game has a move that way. */
    public boolean pressArrow(Arrow arrow) {
        Optional<Action> move = turn.actionOn(arrow);
        move.ifPresent(this::attempt);
        return move.isPresent();
    }

    /** Chooses an item of the open menu. */
    public void choose(int index) {
        navigator.point(index);
        MenuChoice choice = navigator.choices().get(index);
        if (choice.refusal().isPresent()) {
            presenter.showRefusal(
                    SharedText.refusal(choice.label(), choice.refusal().get()));
        } else if (choice.action().isPresent()) {
            attempt(choice.action().get(), choice.item().staysOpen());
        } else if (choice.opensSubmenu()) {
            navigator.enter();
            presenter.showSubmenu();
        } else {
            presenter.showDetail(choice);
        }
    }

    /** Takes an action if it is enabled, once any question is answered. */
    public void attempt(Action action) {
        attempt(action, false);
    }

    private void attempt(Action action, boolean stayInMenu) {
        if (!action.enabled()) {
            presenter.showRefusal(
                    SharedText.refusal(action.label(), action.disabledReason().orElseThrow()));
        } else if (action.question().isPresent()) {
            presenter.confirm(action.question().get(), () -> take(action.id(), stayInMenu));
        } else {
            take(action.id(), stayInMenu);
        }
    }

    /** Takes one turn of a game that runs by itself, and tells whether the game allowed it. */
    public boolean step() {
        return take(turn.scene().autoAction().orElseThrow(), false);
    }

    /**
     * Takes the game's own turns and shows only their messages, until {@link #refresh}.
     *
     * @param mayTakeAnother asked before each turn
     * @return whether the game would still run by itself
     */
    public boolean skipWhile(BooleanSupplier mayTakeAnother) {
        while (session.outcome().isEmpty()) {
            Optional<String> next = session.scene().autoAction();
            if (next.isPresent() && !mayTakeAnother.getAsBoolean()) {
                return true;
            }
            if (next.isEmpty() || !apply(next.get())) {
                break;
            }
        }
        return false;
    }

    /** Reads the game again and shows it. */
    public void refresh() {
        refresh(false);
    }

    private void refresh(boolean stayInMenu) {
        turn = TurnState.of(session);
        navigator.follow(turn, stayInMenu);
        presenter.showTurn(stayInMenu);
    }

    /** Passes on the host's notices, and tells whether there were any. */
    public boolean showNotices() {
        List<String> notices = session.takeNotices();
        notices.forEach(presenter::showNotice);
        return !notices.isEmpty();
    }

    private boolean take(String actionId, boolean stayInMenu) {
        boolean taken = apply(actionId);
        if (taken) {
            refresh(stayInMenu);
        }
        return taken;
    }

    private boolean apply(String actionId) {
        try {
            tell(session.apply(actionId));
            return true;
        } catch (RefusedException refused) {
            presenter.showRefusal(String.valueOf(refused.getMessage()));
            return false;
        }
    }

    private void tell(List<Message> messages) {
        history.addTurn(messages);
        presenter.showMessages(messages);
        showNotices();
    }
}
