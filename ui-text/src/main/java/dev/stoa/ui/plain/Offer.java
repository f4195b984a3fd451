package dev.stoa.ui.plain;

import dev.stoa.api.view.Page;
import dev.stoa.api.view.View;
import dev.stoa.ui.choice.Choice;
import java.util.Optional;

/** One numbered line of choices. */
record Offer(String text, Optional<View> detail, Runnable choose) {

    Offer(String text, Runnable choose) {
        this(text, Optional.empty(), choose);
    }

    static Offer of(Choice choice, Runnable choose) {
        String note = Prose.spoken(choice.item().note().plain());
        String text = Prose.spoken(choice.label())
                + choice.key().map(Offer::shortcut).orElse("")
                + (note.isEmpty() ? "" : ", " + note)
                + choice.refusal().map(reason -> ", unavailable: " + reason).orElse("");
        return new Offer(text, choice.item().detail(), choose);
    }

    static Offer of(Page page, Runnable choose) {
        return new Offer("Look at: " + page.title() + shortcut(page.key()), choose);
    }

    private static String shortcut(char key) {
        return Character.isLetter(key) ? " (" + key + ")" : "";
    }
}
