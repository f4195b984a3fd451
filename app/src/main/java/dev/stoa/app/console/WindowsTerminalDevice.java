package dev.stoa.app.console;

import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.terminal.XtermModes;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Method;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jline.nativ.Kernel32;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.jline.terminal.impl.jni.win.WindowsAnsiWriter;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.NonBlockingReader;

/** A Windows console. JLine turns its keys and its mouse into the sequences that an xterm would send. */
final class WindowsTerminalDevice implements TerminalDevice {
    /** Milliseconds; a paste is handed over key by key, and should still be seen to come at once. */
    private static final long SHORTEST_WAIT = 10;

    /** The output mode in which writing the last cell of the window does not scroll it. */
    private static final int NO_WRAP = 1;

    private static final String CLEAR = "\033[0m\033[2J\033[1;1H";

    private static final int INFINITE = -1;
    private static final int TIMED_OUT = 258;
    private static final char ESCAPE = '\033';

    /** The bits of a key event for the right and left modifier keys. */
    private static final int EITHER_ALT = 0x3;

    private static final int EITHER_CTRL = 0xc;

    /** The input mode's bits for Quick Edit, and for changing it. */
    private static final int QUICK_EDIT = 0xc0;

    private final long keyboard = Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE);
    private final int selecting = inputMode() & QUICK_EDIT;
    private final AbstractWindowsTerminal<?> console;
    private final NonBlockingReader in;
    private final boolean readsEscapes;
    private final Writer out;
    private String undoMouse = "";

    WindowsTerminalDevice(TerminalProvider provider) throws IOException {
        System.setProperty(
                "org.jline.shutdownhook.disable", "true"); // It would close the console before Stoa has left it.
        System.setProperty("org.jline.terminal.softwareSignals", "false"); // Ctrl-C is a key.
        Charset utf8 = StandardCharsets.UTF_8;
        console = (AbstractWindowsTerminal<?>) provider.sysTerminal(
                "stoa",
                null,
                false,
                utf8,
                utf8,
                utf8,
                false,
                Terminal.SignalHandler.SIG_IGN,
                true,
                SystemStream.Output);
        in = console.reader();
        readsEscapes = readsEscapes(console);
        out = readsEscapes ? console.writer() : new WindowsAnsiWriter(console.writer());
    }

    /** An old console, or Wine's, prints an escape code as text. Wine's does so even though it claims to read them. */
    private static boolean readsEscapes(Terminal console) {
        console.writer().print("\r\033[m");
        console.flush();
        return console.getType().equals(AbstractWindowsTerminal.TYPE_WINDOWS_VTP)
                && console.getCursorPosition(null).getX() == 0;
    }

    @Override
    public void takeOver() throws IOException {
        console.enterRawMode();

        if (readsEscapes) {
            write(XtermModes.ENTER);
        } else {
            Kernel32.SetConsoleMode(Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE), NO_WRAP);
        }
    }

    /** Closing puts the console's modes back. Windows suspends no process, so it is never opened again. */
    @Override
    public void giveBack() throws IOException {
        try (console) {
            write(readsEscapes ? undoMouse + XtermModes.LEAVE : CLEAR);
        }
    }

    /** JLine switches off the console's own selecting for the mouse's sake, and leaves it off. */
    @Override
    public void reportMouse(boolean wanted) throws IOException {
        console.trackMouse(wanted ? Terminal.MouseTracking.Normal : Terminal.MouseTracking.Off);
        if (!wanted) {
            Kernel32.SetConsoleMode(keyboard, inputMode() | selecting);
        }
        write(undoMouse);
        undoMouse = "";
        if (!wanted && readsEscapes) {
            write(XtermModes.WHEEL_OFF);
            undoMouse = XtermModes.WHEEL_AS_IT_WAS;
        }
    }

    private int inputMode() {
        int[] mode = new int[1];
        Kernel32.GetConsoleMode(keyboard, mode);
        return mode[0];
    }

    @Override
    public Size size() {
        return console.getSize();
    }

    @Override
    public void write(String text) throws IOException {
        out.write(text);
        out.flush();
    }

    @Override
    public void onResize(Runnable listener) {
        console.handle(Terminal.Signal.WINCH, signal -> listener.run());
    }

    @Override
    public int read(long millis) {
        long start = InputEvent.now();
        try {
            while (!in.ready()) {
                long left = Math.max(0, Math.max(SHORTEST_WAIT, millis) - (InputEvent.now() - start));
                int wait = millis == FOR_EVER ? INFINITE : (int) left;
                int woken = Kernel32.WaitForSingleObject(keyboard, wait);
                if (woken != 0) {
                    return woken == TIMED_OUT ? SILENCE : CLOSED;
                }
                takeEvent();
            }
            return in.read();
        } catch (IOException | ReflectiveOperationException gone) {
            return CLOSED;
        }
    }

    /** Does a step of JLine's own reading thread, but takes the keys that JLine would misread. */
    private void takeEvent() throws IOException, ReflectiveOperationException {
        for (Kernel32.INPUT_RECORD next : Kernel32.readConsoleInputHelper(keyboard, 1, true)) {
            Kernel32.KEY_EVENT_RECORD key = next.keyEvent;
            Optional<Character> typed = next.eventType == Kernel32.INPUT_RECORD.KEY_EVENT && key.keyDown
                    ? misread(key.keyCode, key.uchar, key.controlKeyState)
                    : Optional.empty();
            if (typed.isPresent()) {
                Kernel32.readConsoleInputHelper(keyboard, 1, false);
                console.processInputChar(typed.get());
                return;
            }
        }
        Method step = AbstractWindowsTerminal.class.getDeclaredMethod("processConsoleInput");
        step.setAccessible(true);
        step.invoke(console);
    }

    /**
     * The character of a key that JLine would get wrong. It drops an Esc that comes with no character, as Wine's does. And it
     * knows AltGr only as the right Alt key, though Windows takes any Ctrl with any Alt for AltGr.
     */
    static Optional<Character> misread(int keyCode, char character, int modifiers) {
        if (keyCode == ESCAPE && character == 0) {
            return Optional.of(ESCAPE);
        }
        boolean altGr = (modifiers & EITHER_ALT) != 0 && (modifiers & EITHER_CTRL) != 0;
        return altGr && !Character.isISOControl(character) ? Optional.of(character) : Optional.empty();
    }
}
