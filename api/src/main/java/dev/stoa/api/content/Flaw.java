package dev.stoa.api.content;

import java.util.Objects;
import java.util.Optional;

/** A reason why some content cannot be played, though each of its entries is well formed. Immutable. */
public final class Flaw {
    private final Optional<Entry> entry;
    private final String message;
    private final boolean note;

    private Flaw(Optional<Entry> entry, String message, boolean note) {
        this.entry = entry;
        this.note = note;
        this.message = Objects.requireNonNull(message, "a flaw has a null message");
    }

    /**
     * Reports a flaw of the content as a whole, such as an empty deck.
     *
     * @param message a sentence that says what is wrong and what to do
     * @return the flaw
     */
    public static Flaw of(String message) {
        return new Flaw(Optional.empty(), message, false);
    }

    /**
     * Reports a flaw of one entry. It is shown with that entry's file and line.
     *
     * @param entry the entry
     * @param message a sentence that says what is wrong and what to do
     * @return the flaw
     */
    public static Flaw in(Entry entry, String message) {
        return new Flaw(Optional.of(entry), message, false);
    }

    /**
     * Makes a remark for {@code GameMode.audit}, which {@code stoa check} shows at an entry and does not count as a problem.
     *
     * @param entry the entry
     * @param message a sentence on what is doubtful, or worth knowing
     * @return the note
     * @since 1.1
     */
    public static Flaw note(Entry entry, String message) {
        return new Flaw(Optional.of(entry), message, true);
    }

    /**
     * {@return whether it is only a {@link #note}}
     *
     * @since 1.1
     */
    public boolean isNote() {
        return note;
    }

    /** {@return the entry at fault, if there is one} */
    public Optional<Entry> entry() {
        return entry;
    }

    /** {@return what is wrong and what to do} */
    public String message() {
        return message;
    }

    @Override
    public String toString() {
        return message;
    }
}
