package dev.stoa.ui.plain;

import dev.stoa.api.view.Page;
import dev.stoa.api.view.SceneText;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.ui.controller.MenuChoice;
import java.util.Optional;

/** One numbered line of choices. */
record NumberedChoice(String text, Optional<View> detail, Runnable choose) {

    NumberedChoice(String text, Runnable choose) {
        this(text, Optional.empty(), choose);
    }

    static NumberedChoice of(MenuChoice choice, Runnable choose) {
        String note = String.join(" ", SceneText.of(choice.item().note()));
        String text = String.join(" ", SceneText.of(Text.of(choice.label())))
                + choice.key().map(NumberedChoice::shortcut).orElse("")
                + (note.isEmpty() ? "" : ", " + note)
                + choice.refusal().map(reason -> ", unavailable: " + reason).orElse("");
        return new NumberedChoice(text, choice.item().detail(), choose);
    }

    static NumberedChoice of(Page page, Runnable choose) {
        return new NumberedChoice("Look at: " + page.title() + shortcut(page.key()), choose);
    }

    private static String shortcut(char key) {
        return Character.isLetter(key) ? " (" + key + ")" : "";
    }
}
