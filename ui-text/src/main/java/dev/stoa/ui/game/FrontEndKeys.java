package dev.stoa.ui.game;

import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.view.Board;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.widget.HelpPages;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.ScreenStack;

/** The keys that mean the same in every game, unless the game has a use for them. */
record FrontEndKeys(
        ScreenStack screens, MatchSession session, GameController controller, MatchFollower follower, LeaveGuard exit) {
    /** Tells whether the key was one of them. */
    boolean press(Key key) {
        if (key.is('?')) {
            screens.open(HelpPages.ofGame(
                    screens,
                    session.mode(),
                    controller.turn().runsByItself(),
                    controller.turn().scene().findView(Board.class).isPresent()));
        } else if (key.is(Key.Type.EXPAND)) {
            screens.open(Pager.ofScene(screens, controller.turn().scene()));
        } else if (key.is('q')) {
            exit.leave();
        } else if (key.is(KeyHints.UNDO) && controller.offers(Feature.UNDO)) {
            controller.turns().undo();
        } else if (key.is(KeyHints.HINT) && controller.offers(Feature.HINTS)) {
            follower.askForHint();
        } else {
            return false;
        }
        return true;
    }
}
