package dev.stoa.ui.game;

import dev.stoa.api.host.Session;
import dev.stoa.api.view.Page;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.widget.Dialog;
import dev.stoa.ui.widget.HelpPages;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.ScreenStack;

/** What Esc offers in a game: all that has a shortcut, for those who use only the arrows and Enter. */
final class PauseMenu {
    private final ScreenStack screens;
    private final Session session;
    private final LogPane log;

    PauseMenu(ScreenStack screens, Session session, LogPane log) {
        this.screens = screens;
        this.session = session;
        this.log = log;
    }

    Dialog dialog(TurnState turn, Runnable skip, Runnable openActions, Runnable leave) {
        Dialog dialog = new Dialog(screens, session.mode().title(), "").with(ListItem.NO_KEY, "Resume", () -> {});
        if (turn.runsByItself()) {
            dialog.with('>', "Skip to the end", skip);
            if (!turn.choices().isEmpty()) {
                dialog.with(ListItem.NO_KEY, turn.menuTitle(), openActions);
            }
        }
        for (Page page : turn.scene().pages()) {
            dialog.with(page.key(), SharedText.capitalised(page.title()), () -> show(page));
        }
        return dialog.with(ListItem.NO_KEY, "Whole scene", () -> screens.open(Pager.ofScene(screens, turn.scene())))
                .with(ListItem.NO_KEY, "Log", () -> screens.open(log.whole(screens)))
                .with('?', "Help", () -> screens.open(HelpPages.ofGame(screens, session.mode(), turn.runsByItself())))
                .with('q', session.saveName().isPresent() ? "Save and leave" : "Leave", leave);
    }

    void show(Page page) {
        screens.open(new Pager(screens, SharedText.capitalised(page.title()), page.body(), page.key()));
    }
}
