package dev.stoa.ui.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.TextInput;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.widget.TextField;

/** The field in which an action's text is typed. It stands in place of the menu's details, so the scene stays in sight. */
final class PromptPane {
    private static final int FIELD_CELLS = 38;

    private final Action action;
    private final TextInput input;
    private final TextField field;
    private String problem = "";

    PromptPane(Action action) {
        this.action = action;
        this.input = action.input().orElseThrow();
        this.field = new TextField(input.maxLength());
    }

    void edit(Key key) {
        noteLimit(field.press(key));
    }

    void paste(String text) {
        noteLimit(field.paste(text));
    }

    private void noteLimit(boolean fitted) {
        problem = fitted ? "" : "There is room for " + NumberText.count(input.maxLength(), "character") + ".";
    }

    /** A refused text stays, so that the player can correct it. */
    void submit(GameController controller) {
        problem = controller.submit(action, field.text()).orElse("");
    }

    ListDetailPane beside(ListDetailPane menu) {
        Text text = Text.of(input.prompt() + "\n")
                .then(">\u00a0", Style.INFO)
                .then(field.around(FIELD_CELLS))
                .then("\n")
                .then(
                        problem.isEmpty()
                                ? Text.of(field.length() + " of " + input.maxLength(), Style.MUTED)
                                : Text.of(problem, Style.DANGER));
        return menu.withDetail(action.label(), text);
    }
}
