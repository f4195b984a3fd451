package dev.stoa.ui.terminal;

import java.io.IOException;

/** The terminal can no longer be written to. */
public final class TerminalClosedException extends RuntimeException {
    TerminalClosedException(IOException cause) {
        super("The terminal is closed.", cause);
    }
}
