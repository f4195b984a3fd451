package dev.stoa.app.cli;

import dev.stoa.app.console.Tty;

/** The front ends that a command can play in. */
enum FrontEndKind {
    FULL_SCREEN,
    PLAIN,
    JSON,
    BRIEF_JSON;

    static FrontEndKind choose(boolean plain, boolean json, CommandContext context) {
        if (plain && json) {
            throw new UsageException("Choose either --plain or --json.");
        }
        if (json) {
            return JSON;
        }
        return !plain
                        && context.streams().attached()
                        && Tty.available(context.streams().environment())
                ? FULL_SCREEN
                : PLAIN;
    }

    boolean isProtocol() {
        return this == JSON || this == BRIEF_JSON;
    }

    /** Whether a person at a terminal plays, and not a script. */
    boolean hasPerson(CommandContext context) {
        return this == FULL_SCREEN || (this == PLAIN && context.streams().inIsTerminal());
    }
}
