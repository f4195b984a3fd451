package dev.stoa.api.content;

/**
 * Thrown while a mode is wired, for a flaw that shows only then, such as an entry that names what no module has bound. It is
 * reported as the flaws of a review are.
 *
 * @since 1.1
 */
public final class FlawException extends IllegalArgumentException {
    private final transient Flaw flaw;

    /**
     * Reports a flaw.
     *
     * @param flaw what is wrong, and in which entry
     */
    public FlawException(Flaw flaw) {
        super(flaw.message());
        this.flaw = flaw;
    }

    /** {@return what is wrong, and in which entry} */
    public Flaw flaw() {
        return flaw;
    }
}
