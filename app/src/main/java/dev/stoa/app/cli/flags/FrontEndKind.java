package dev.stoa.app.cli.flags;

import java.util.function.BooleanSupplier;

/** The front ends that a command can play in. */
public enum FrontEndKind {
    FULL_SCREEN,
    PLAIN,
    JSON,
    BRIEF_JSON;

    /** {@code hasScreen} tells whether there is a terminal for the full screen, and is asked only if that matters. */
    public static FrontEndKind choose(boolean plain, boolean json, BooleanSupplier hasScreen) {
        if (plain && json) {
            throw new UsageException("Choose either --plain or --json.");
        }
        if (json) {
            return JSON;
        }
        return !plain && hasScreen.getAsBoolean() ? FULL_SCREEN : PLAIN;
    }

    public boolean isProtocol() {
        return this == JSON || this == BRIEF_JSON;
    }

    /** Whether a person at a terminal plays, and not a script. */
    public boolean hasPerson(BooleanSupplier inputIsTerminal) {
        return this == FULL_SCREEN || (this == PLAIN && inputIsTerminal.getAsBoolean());
    }
}
