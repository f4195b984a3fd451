package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.Session;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Page;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Decides what a key or a choice does in a game, and takes the turn. A front end only reads input and draws. */
public final class GameController {
    private final Session session;
    private final GamePresenter presenter;
    private final TurnFeed feed;
    private final BoardCursor cursor = new BoardCursor();
    private final MenuNavigator navigator;
    private TurnState turn;

    public GameController(Session session, GamePresenter presenter) {
        this.session = session;
        this.presenter = presenter;
        this.feed = new TurnFeed(session, presenter, this::forgetChoices);
        this.turn = TurnState.of(session);
        this.navigator = new MenuNavigator(turn);
        cursor.follow(turn);
    }

    public TurnState turn() {
        return turn;
    }

    public MenuNavigator navigator() {
        return navigator;
    }

    public MessageHistory history() {
        return feed.history();
    }

    public BoardCursor cursor() {
        return cursor;
    }

    public MenuCursor menuCursor() {
        return new MenuCursor(turn, navigator);
    }

    /** Whether the mode has a feature, and a person here who could use it. */
    public boolean offers(Feature feature) {
        return session.mode().has(feature) && session.viewer().isPresent();
    }

    /** How the game ended, once it has. */
    public Optional<GameResult> result() {
        return turn.outcome().map(outcome -> GameResult.of(session, outcome));
    }

    /** Shows where the game stands. A resumed one has messages, and may even be over. */
    public void begin() {
        tell(session.recentMessages(), false);
        feed.whenSeated(() -> {
            showNotices();
            presenter.showTurn(false);
        });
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
            presenter.confirm(action.question().get(), () -> proceed(action, stayInMenu));
        } else {
            proceed(action, stayInMenu);
        }
    }

    private void proceed(Action action, boolean stayInMenu) {
        if (action.input().isPresent()) {
            presenter.askForText(action);
        } else {
            take(action.id(), stayInMenu);
        }
    }

    /** Takes an action with its text, or gives the reason why not, to be shown where it was typed. */
    public Optional<String> submit(Action action, String text) {
        try {
            tell(session.apply(action.idWith(text.strip())), false);
        } catch (RefusedException refused) {
            return Optional.of(String.valueOf(refused.getMessage()));
        }
        refresh(false);
        return Optional.empty();
    }

    /** Takes the action on a cell, or begins or gives up a move from it. Where the arrows walk, any other cell gets a step. */
    public void pick(Cell cell) {
        if (turn.inputMode() == TurnState.InputMode.MENU) {
            pickInMenu(cell);
            return;
        }
        cursor.point(cell);
        List<Action> ending = cursor.endingAt(cell);
        List<Action> enabled = ending.stream().filter(Action::enabled).toList();
        boolean mayLeave = cursor.leaving(cell).stream().anyMatch(Action::enabled);
        if (mayLeave
                && (cursor.origin().isEmpty()
                        || (enabled.isEmpty() && !cursor.origin().get().equals(cell)))) {
            cursor.beginAt(cell);
            presenter.showOrigin();
        } else if (enabled.size() > 1) {
            presenter.chooseAmong(cell.name(), enabled, this::attempt);
        } else if (!ending.isEmpty()) {
            attempt(enabled.isEmpty() ? ending.get(0) : enabled.get(0));
        } else if (turn.inputMode() == TurnState.InputMode.WALKING) {
            cursor.stepToward(cell).ifPresent(this::attempt);
        } else {
            refusePick(cell);
        }
    }

    /** As in a list, the first click shows a choice and the second takes it. */
    private void pickInMenu(Cell cell) {
        Optional<Action> pointed = navigator.pointed().flatMap(MenuChoice::action);
        Optional<Action> clicked = menuCursor().actionAt(cell);
        if (clicked.isEmpty()) {
            presenter.showRefusal("There is nothing to choose there.");
        } else if (clicked.equals(pointed)) {
            choose(navigator.cursor());
        } else {
            navigator.pointAt(clicked.get());
        }
    }

    /** Picks both cells of a move at once. If there is no such move, none is left begun. */
    public void pickMove(Cell from, Cell to) {
        cursor.beginAt(from);
        if (cursor.endingAt(to).isEmpty()) {
            refusePick(to);
        } else {
            pick(to);
        }
        cursor.cancel();
    }

    private void refusePick(Cell cell) {
        Optional<Cell> origin = cursor.origin();
        if (origin.equals(Optional.of(cell))) {
            cursor.cancel();
        } else if (origin.isEmpty() && !cursor.leaving(cell).isEmpty()) {
            attempt(cursor.leaving(cell).get(0));
        } else {
            presenter.showRefusal("There is no move "
                    + origin.map(from -> "from " + from + " to ").orElse("at ") + cell + ".");
        }
    }

    public void undo() {
        try {
            Optional<Seat> asking = session.viewer();
            session.undo();
            if (session.viewer().equals(asking)) {
                feed.reread();
                presenter.showRemark("The move is taken back.");
            } else {
                feed.rereadAndTellLast(); // It says whose move was taken back, and by whom.
            }
            refresh(false);
        } catch (RefusedException refused) {
            presenter.showRefusal(String.valueOf(refused.getMessage()));
        }
    }

    /** Names a good move and puts the cursor on it. Tells whether it is done, or else the bot still thinks. */
    public boolean hint(Duration wait) {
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
        Action action = Action.require(turn.actions(), hint.actionId());
        cursor.aimAt(action);
        if (turn.inputMode() == TurnState.InputMode.MENU) {
            navigator.pointAt(action);
        }
        String move = action.label() + (action.typedText().isEmpty() ? "" : ": " + action.typedText());
        presenter.showRemark("Hint: " + (hint.text().isEmpty() ? move : hint.text()));
    }

    /** Whether {@link #step} would not have to wait for a bot. */
    public boolean mayStep(Duration wait) {
        return session.botToMove().isEmpty() || session.awaitBot(wait);
    }

    /** Takes a bot's turn, or one of a game that runs by itself, and tells whether the game allowed it. */
    public boolean step() {
        boolean taken = applyOwnTurn();
        if (taken) {
            refresh(false);
        }
        return taken;
    }

    private boolean applyOwnTurn() {
        if (session.botToMove().isEmpty()) {
            return apply(session.scene().autoAction().orElseThrow());
        }
        tell(session.applyBotMove(), session.viewer().isPresent());
        return true;
    }

    /**
     * Takes the game's own turns and those of bots, and shows only their messages, until {@link #refresh}.
     *
     * @param patience how long to wait for a bot
     * @param mayTakeAnother asked before each turn
     * @return whether the game would still run by itself
     */
    public boolean skipWhile(Duration patience, BooleanSupplier mayTakeAnother) {
        while (session.outcome().isEmpty()
                && !feed.curtainIsDue()
                && (session.botToMove().isPresent()
                        || session.scene().autoAction().isPresent())) {
            if (!mayStep(patience) || !mayTakeAnother.getAsBoolean()) {
                return true;
            }
            if (!applyOwnTurn()) {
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
        feed.whenSeated(() -> {
            turn = TurnState.of(session);
            navigator.follow(turn, stayInMenu);
            cursor.follow(turn);
            showNotices();
            presenter.showTurn(stayInMenu);
        });
    }

    /** Where the cursors stand would tell the next person what the last one chose. */
    private void forgetChoices() {
        TurnState next = TurnState.of(session);
        navigator.restart(next);
        cursor.restart(next);
    }

    /** Passes on the host's notices, and tells whether there were any. They wait for a curtain to lift. */
    public boolean showNotices() {
        List<String> notices = feed.curtainIsDue() ? List.of() : session.takeNotices();
        notices.forEach(presenter::showNotice);
        return !notices.isEmpty();
    }

    private void take(String actionId, boolean stayInMenu) {
        if (apply(actionId)) {
            refresh(stayInMenu);
        }
    }

    private boolean apply(String actionId) {
        try {
            tell(session.apply(actionId), false);
            return true;
        } catch (RefusedException refused) {
            presenter.showRefusal(String.valueOf(refused.getMessage()));
            return false;
        }
    }

    private void tell(List<Message> messages, boolean reply) {
        feed.tell(messages, reply);
        showNotices();
    }
}
