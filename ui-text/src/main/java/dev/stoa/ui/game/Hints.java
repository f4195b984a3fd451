package dev.stoa.ui.game;

import dev.stoa.api.view.Page;
import dev.stoa.ui.choice.Moment;
import dev.stoa.ui.choice.Trail;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The keys that work now, for the bottom border of a game. */
final class Hints {
    private Hints() {}

    static List<String> of(Moment moment, Trail trail, MenuPane menu, Playback playback) {
        if (playback.skipping()) {
            return List.of("Esc stop skipping");
        }
        List<String> hints = new ArrayList<>();
        if (menu.isOpen()) {
            hints.addAll(List.of("↑↓ choose", "Enter confirm"));
        } else if (moment.runsByItself()) {
            hints.addAll(List.of(playback.paused() ? "Space play" : "Space pause", "→ step", "↑↓ speed", "End skip"));
        } else {
            hints.addAll(trail.choices().isEmpty() ? List.of("←↑↓→ move") : List.of("←↑↓→ move", "Enter menu"));
        }
        hints.add(menu.isOpen() && (trail.depth() > 0 || menu.folds()) ? "Esc back" : "Esc more");
        for (Page page : moment.scene().pages()) {
            if (trail.indexOn(page.key()) < 0) {
                hints.add(page.key() + " " + page.title().toLowerCase(Locale.ROOT));
            }
        }
        hints.add("? help");
        return hints;
    }
}
