package dev.stoa.ui.game;

import dev.stoa.ui.input.Key;
import dev.stoa.ui.widget.TextField;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps what is typed between a typed move and the next field, where a letter would otherwise be taken for a shortcut. */
final class TypeAhead {
    private final List<Key> keys = new ArrayList<>();
    private boolean listening;

    /** Tells whether the key is kept for the next field. */
    boolean keep(Key key) {
        return wants(key) && keys.add(key);
    }

    boolean wants(Key key) {
        return listening && TextField.edits(key);
    }

    /** Listens for as long as a bot answers a typed move, and then fills the next field, if there is one. */
    void afterTurn(boolean wasTyping, boolean botIsToMove, Optional<PromptPane> next) {
        listening = botIsToMove && (listening || wasTyping);
        if (!listening) {
            next.ifPresent(field -> keys.forEach(field::edit));
            keys.clear();
        }
    }
}
