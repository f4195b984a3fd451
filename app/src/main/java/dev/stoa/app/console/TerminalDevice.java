package dev.stoa.app.console;

import dev.stoa.ui.input.TerminalInput;
import java.io.IOException;
import org.jline.terminal.Size;

/** What the operating system does for a terminal, through JLine's native library. */
interface TerminalDevice extends TerminalInput {
    /** Takes the screen, and has keys come one at a time and unechoed, with none of them stopping the process. */
    void takeOver() throws IOException;

    /** Undoes {@link #takeOver} and {@link #reportMouse}. */
    void giveBack() throws IOException;

    void reportMouse(boolean wanted) throws IOException;

    Size size() throws IOException;

    void write(String text) throws IOException;

    void onResize(Runnable listener);
}
