package dev.stoa.ui.terminal;

import dev.stoa.ui.input.TerminalInput;
import java.io.IOException;

/** A terminal in raw mode, as the full-screen front end is handed it. Whoever opened it also restores and closes it. */
public interface TerminalConnection extends TerminalInput {
    /** A size in cells. A serial line or a fresh pseudo-terminal reports 0 by 0. */
    record Cells(int columns, int rows) {}

    Cells size() throws IOException;

    /** Writes a whole frame, with its escape codes. */
    void write(String frame) throws IOException;

    void reportMouse(boolean wanted) throws IOException;

    /** From now on, calls the listener whenever the terminal may no longer show the last frame, as after a resize. */
    void onRedrawNeeded(Runnable listener);

    /** The player has pressed Ctrl-Z. */
    void suspend();

    /** The player has pressed Ctrl-C again, and the front end does not respond, as when a mode hangs. */
    void abort();
}
