package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.view.Page;
import java.util.List;
import java.util.Optional;

/**
 * Turns a key or a chosen item into an action, for both front ends, which only read input and draw. Browsing a menu never
 * reaches the match. Cells, the parts of a turn, turns and hints each have a controller of their own, which this one hands out.
 */
public final class GameController {
    private final MatchSession session;
    private final GamePresenter presenter;
    private final BoardCursor cursor;
    private final TurnController turns;
    private final MenuNavigator navigator;
    private final CellController cells;
    private final HintController hints;

    private final PartController parts;

    public GameController(MatchSession session, GamePresenter presenter) {
        this.session = session;
        this.presenter = presenter;
        this.turns = new TurnController(session, presenter, this::moveCursors, this::resetCursors);
        this.navigator = new MenuNavigator(turns.turn());
        this.cursor = new BoardCursor(turns.turn());
        this.parts = new PartController(turns, cursor, navigator, presenter);
        this.cells = new CellController(this, cursor, navigator, presenter);
        this.hints = new HintController(session, turns, parts, presenter);
    }

    /** What the player can do now: the match's turn, or the part of it that has been begun. */
    public TurnState turn() {
        return parts.turn();
    }

    public PartController parts() {
        return parts;
    }

    public TurnController turns() {
        return turns;
    }

    public CellController cells() {
        return cells;
    }

    public HintController hints() {
        return hints;
    }

    /** The other people at the match, if it is on a server. */
    public Optional<RoomController> room() {
        return session.room().map(room -> new RoomController(room, turns.feed(), presenter));
    }

    public MenuNavigator navigator() {
        return navigator;
    }

    public BoardCursor cursor() {
        return cursor;
    }

    public MenuCursor menuCursor() {
        return new MenuCursor(turn(), navigator);
    }

    /** Whether the mode has a feature, and this session has a seat from which to use it. */
    public boolean offers(Feature feature) {
        return session.mode().has(feature)
                && !session.ownSeats().isEmpty()
                && !(feature == Feature.HINTS && session.isShared());
    }

    /** How the game ended, once it has. */
    public Optional<GameResult> result() {
        return turn().outcome()
                .map(outcome -> GameResult.of(session, outcome, offers(Feature.UNDO) && !session.isShared()));
    }

    public boolean hasShortcut(char key) {
        return navigator.indexOn(key) >= 0
                || turn().scene().pageTitles().containsKey(key)
                || turn().actionOn(key).isPresent();
    }

    /** Gives a key to an item of the open menu, or else to a page, or else to an action. Tells whether any had it. */
    public boolean pressShortcut(char key) {
        int index = navigator.indexOn(key);
        Optional<Page> page = turn().scene().page(key);
        Optional<Action> action = turn().actionOn(key);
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
    public boolean pressArrows(List<Arrow> arrows) {
        Optional<Action> move = turn().actionOn(arrows);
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
        } else if (choice.opensSubmenu() && choice.item().isAimed()) {
            parts.aim(choice);
            presenter.showChoices();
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
        if (action.enabled() && parts.take(action)) {
            return;
        }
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
        } else if (action.selection().isPresent()) {
            parts.select(action);
            presenter.showChoices();
        } else {
            turns.move(action.id(), stayInMenu).ifPresent(presenter::showRefusal);
        }
    }

    /** Takes an action with its text or its selection. If it is refused, this returns the reason, to be shown where the text was typed. */
    public Optional<String> submit(Action action, String text) {
        return turns.move(action.idWith(text.strip()), false);
    }

    private void moveCursors(TurnState turn, boolean stayInMenu) {
        parts.leave();
        navigator.follow(turn, stayInMenu);
        cursor.follow(turn);
        turn.selectedByDefault().ifPresent(parts::select);
    }

    /** If the cursors stayed where they are, they would tell the next person what the last one chose. */
    private void resetCursors(TurnState turn) {
        parts.leave();
        navigator.restart(turn);
        cursor.restart(turn);
    }
}
