package dev.stoa.rpg.combat;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.spi.Combatant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers all that one deed does into one line of the log. When nobody listens it builds no text. */
final class CombatMessage {
    private final Log log;
    private final @Nullable StringBuilder line;
    private @Nullable Combatant subject;

    CombatMessage(Log log, Supplier<String> deed) {
        this.log = log;
        line = log.listening() ? new StringBuilder(deed.get()) : null;
    }

    /** Says whom the deed is about, so that their name is not repeated. */
    CombatMessage about(Combatant actor) {
        subject = actor;
        return this;
    }

    void add(Combatant fighter, Supplier<String> phrase) {
        if (line != null) {
            line.append(
                            fighter.equals(subject)
                                    ? ", "
                                    : (subject != null ? "; " : line.isEmpty() ? "" : ": ") + fighter.name() + " ")
                    .append(phrase.get());
            subject = fighter;
        }
    }

    void append(String words) {
        if (line != null) {
            line.append(words);
        }
    }

    void say(Style style) {
        if (line != null) {
            log.say(style, () -> line + ".");
        }
    }

    /** For a deed that is worth a line only if it did something. */
    void sayIfAny(Style style) {
        if (subject != null) {
            say(style);
        }
    }
}
