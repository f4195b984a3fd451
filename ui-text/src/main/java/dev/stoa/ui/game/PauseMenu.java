package dev.stoa.ui.game;

import dev.stoa.api.host.Session;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.ui.choice.Moment;
import dev.stoa.ui.choice.Wording;
import dev.stoa.ui.stage.Dialog;
import dev.stoa.ui.stage.Help;
import dev.stoa.ui.stage.Item;
import dev.stoa.ui.stage.Pager;
import dev.stoa.ui.stage.Stage;

/** What Esc offers in a game: all that has a shortcut, for those who use only the arrows and Enter. */
final class PauseMenu {
    private final Stage stage;
    private final Play play;
    private final Session session;

    PauseMenu(Stage stage, Play play) {
        this.stage = stage;
        this.play = play;
        this.session = play.session();
    }

    Dialog dialog(Runnable skip, Runnable openActions, Runnable leave) {
        Moment moment = play.moment();
        Dialog dialog = new Dialog(stage, session.mode().title(), "").with(Item.NO_KEY, "Resume", () -> {});
        if (moment.runsByItself()) {
            dialog.with('>', "Skip to the end", skip);
            if (!moment.choices().isEmpty()) {
                dialog.with(Item.NO_KEY, moment.menuTitle(), openActions);
            }
        }
        for (Page page : moment.scene().pages()) {
            dialog.with(page.key(), Wording.capitalised(page.title()), () -> show(page));
        }
        Scene scene = moment.scene();
        return dialog.with(Item.NO_KEY, "Whole scene", () -> stage.open(new Pager(stage, scene.title(), scene.body())))
                .with(Item.NO_KEY, "Log", () -> stage.open(play.log().whole(stage)))
                .with('?', "Help", () -> stage.open(Help.ofGame(stage, session.mode(), moment.runsByItself())))
                .with('q', session.saveName().isPresent() ? "Save and leave" : "Leave", leave);
    }

    void show(Page page) {
        stage.open(new Pager(stage, Wording.capitalised(page.title()), page.body(), page.key()));
    }
}
