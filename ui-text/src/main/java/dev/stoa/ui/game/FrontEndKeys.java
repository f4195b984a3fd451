package dev.stoa.ui.game;

import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.mode.Feature;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.widget.HelpPages;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.ScreenStack;
import java.util.ArrayList;
import java.util.List;

/** The keys that mean the same in every game, unless the game has a use for them. */
record FrontEndKeys(
        ScreenStack screens,
        MatchSession session,
        GameController controller,
        MatchFollower follower,
        LeaveGuard exit,
        RoomPane room) {
    /** Tells whether the key was one of them. */
    boolean press(Key key) {
        if (key.is('?')) {
            screens.open(HelpPages.ofGame(
                    screens,
                    session.mode(),
                    controller.turn().runsByItself(),
                    keysOf(controller.turns().turn())));
        } else if (key.is(Key.Type.EXPAND)) {
            screens.open(Pager.ofScene(screens, controller.turn().scene()));
        } else if (key.is(KeyHints.TO_THE_END) && controller.turns().canWaitToTheEnd()) {
            controller.turns().waitToTheEnd();
        } else if (key.is('q')) {
            exit.leave();
        } else if (key.is(KeyHints.UNDO) && controller.offers(Feature.UNDO)) {
            controller.turns().undo();
        } else if (key.is(KeyHints.HINT) && controller.offers(Feature.HINTS)) {
            follower.askForHint();
        } else {
            return room.opensOn(key);
        }
        return true;
    }

    /** The rows of the help that only some games need. */
    private List<String> keysOf(TurnState turn) {
        List<String> rows = new ArrayList<>();
        if (turn.stepsDiagonally()) {
            rows.add("y u b n|step diagonally; so do the keypad's corners, and the menu");
        }
        if (turn.surface().board().isPresent()) {
            if (!turn.runsByItself()) {
                rows.add("Arrows, Tab|move the cursor [ ]; Tab goes to the next legal cell ()");
                rows.add("Enter, click|pick a cell; a move to another cell takes two picks");
            }
            rows.add("' and !|mark the last move, and a cell in danger");
        }
        if (turn.surface().hasCards() && !turn.runsByItself()) {
            rows.add("Arrows, Tab|move the cursor ▲; Tab goes to the next card that can be picked");
            rows.add("Enter, click|pick a card; one with dotted edges cannot be picked now");
        }
        if (turn.actions().stream().anyMatch(action -> action.selection().isPresent())) {
            rows.add("Enter, d|choose one of several, or put it back; finish choosing");
        }
        if (turn.match().isPresent()) {
            rows.add(RoomPane.CHAT + "|chat with the others at this match; also under Esc");
        }
        if (turn.scene().waitAction().isPresent()) {
            rows.add(ownKey(KeyHints.TO_THE_END, false, "wait, turn after turn, to the end"));
        }
        if (session.mode().has(Feature.UNDO)) {
            rows.add(ownKey(KeyHints.UNDO, turn.stepsDiagonally(), "take your last move back"));
        }
        if (session.mode().has(Feature.HINTS)) {
            rows.add(ownKey(KeyHints.HINT, false, "ask for a hint"));
        }
        return rows;
    }

    /** Where the game has its own use for a key, the help says where else to find what it would do. */
    private String ownKey(char key, boolean isAStep, String effect) {
        return isAStep || controller.hasShortcut(key)
                ? "Esc, then " + key + "|" + effect + "; " + key + " alone is this game's key"
                : key + "|" + effect + "; also under Esc";
    }
}
