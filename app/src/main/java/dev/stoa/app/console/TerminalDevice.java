package dev.stoa.app.console;

import dev.stoa.ui.input.TerminalInput;
import java.io.IOException;
import org.jline.terminal.Size;

/** What the operating system does for a terminal, through JLine's native library. */
interface TerminalDevice extends TerminalInput {
    /** The alternate screen, with no cursor and no wrapping at the right edge. */
    String ENTER = "\033[?1049h\033[?25l\033[?7l";

    /** It clears first, for the terminals that have no alternate screen. */
    String LEAVE = "\033[0m\033[H\033[J\033[?7h\033[?25h\033[?1049l";

    /** Unless it reports the mouse, a terminal sends the wheel as arrow keys. This notes that setting, and ends it. */
    String WHEEL_OFF = "\033[?1007s\033[?1007l";

    /** The terminals that cannot go back to the noted setting start with it on. */
    String WHEEL_AS_IT_WAS = "\033[?1007h\033[?1007r";

    /** Takes the screen, and has keys come one at a time and unechoed, with none of them stopping the process. */
    void takeOver() throws IOException;

    /** Undoes {@link #takeOver} and {@link #reportMouse}. */
    void giveBack() throws IOException;

    void reportMouse(boolean wanted) throws IOException;

    Size size() throws IOException;

    void write(String text) throws IOException;

    void onResize(Runnable listener);
}
