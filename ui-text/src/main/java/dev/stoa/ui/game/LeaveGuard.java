package dev.stoa.ui.game;

import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.widget.Dialog;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.Optional;

/** Asks before the player leaves a game whose turns are not on the disk. */
final class LeaveGuard {
    private final ScreenStack screens;
    private final MatchSession session;
    private Optional<Screen> unsavedQuestion = Optional.empty();

    LeaveGuard(ScreenStack screens, MatchSession session) {
        this.screens = screens;
        this.session = session;
    }

    boolean mayQuit() {
        return unsavedQuestion.filter(screens::holds).isPresent() || !askIfUnsaved(screens::closeAll);
    }

    void leave() {
        if (session.saveName().isEmpty() && !session.isRecording() && !session.isShared()) {
            screens.open(Dialog.question(screens, "This game is not saved. Leave it?", screens::back));
        } else {
            leaveOnceSaved(screens::back);
        }
    }

    /** Tries once more to save. If that fails it asks whether to leave all the same, and tells that it has. */
    private boolean askIfUnsaved(Runnable leave) {
        unsavedQuestion = session.saveNow().map(problem -> new Dialog(screens, "Not saved", SharedText.unsaved(problem))
                .with('s', "Stay in the game", () -> {})
                .with('t', "Try again, and leave", () -> leaveOnceSaved(leave))
                .with('l', "Leave, and lose those turns", leave));
        unsavedQuestion.ifPresent(screens::open);
        return unsavedQuestion.isPresent();
    }

    void leaveOnceSaved(Runnable leave) {
        if (!askIfUnsaved(leave)) {
            leave.run();
        }
    }
}
