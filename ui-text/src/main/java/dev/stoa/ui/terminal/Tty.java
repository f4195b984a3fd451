package dev.stoa.ui.terminal;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyDecodingProfile;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import dev.stoa.ui.TerminalEnvironment;
import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/**
 * The process's own terminal, until it is closed or the JVM shuts down. Lanterna's {@code UnixTerminal} starts five
 * child processes, waits for the terminal to report its size, and writes an emoji as two question marks.
 */
public final class Tty extends ANSITerminal {
    /** The alternate screen, with no cursor and no wrapping at the right edge. */
    private static final String ENTER = "\033[?1049h\033[?25l\033[?7l";

    private static final String LEAVE = "\033[0m\033[?7h\033[?25h\033[?1049l";
    private static final int LOCAL_ESCAPE_MILLIS = 15;
    private static final int REMOTE_ESCAPE_MILLIS = 150;

    private final Stty stty = new Stty();
    private final ByteArrayOutputStream frame;
    private final OutputStream device = new FileOutputStream(FileDescriptor.out);
    private final DeferredOutput held = new DeferredOutput();
    private final Thread restorer = new Thread("stoa-restore-terminal") {
        @Override
        public void run() {
            restore();
        }
    };
    private boolean taken;
    private boolean restored;

    private Tty(InputStream keys, ByteArrayOutputStream frame) {
        super(keys, frame, StandardCharsets.UTF_8);
        this.frame = frame;
    }

    /** Whether standard input and output are a terminal that {@code stty} can drive. It starts no process. */
    public static boolean available(TerminalEnvironment environment) {
        if (!environment.movesCursor() || !hasConsole() || !onPath(environment)) {
            return false;
        }
        try {
            new FileInputStream(Stty.TERMINAL).close();
            return true;
        } catch (IOException none) {
            return false;
        }
    }

    public static Tty open(TerminalEnvironment environment) throws IOException {
        int patience = environment.isRemote() ? REMOTE_ESCAPE_MILLIS : LOCAL_ESCAPE_MILLIS;
        InputStream keys = new EscapeSequenceInput(new FileInputStream(FileDescriptor.in), patience);
        Tty tty = new Tty(keys, new ByteArrayOutputStream());
        Runtime.getRuntime().addShutdownHook(tty.restorer);
        tty.takeOver();
        return tty;
    }

    /** A signal that comes meanwhile waits for this to end, and then undoes it. */
    private synchronized void takeOver() throws IOException {
        if (!restored) {
            stty.takeOver();
            taken = true;
            held.hold();
            device.write(ENTER.getBytes(StandardCharsets.US_ASCII));
        }
    }

    /** Tells of every resize from now on, and of one that came since the terminal was opened. */
    public void watchSize(Runnable resized) {
        TerminalSize first = stty.size();
        Signals.listen("WINCH", () -> {
            measure();
            resized.run();
        });
        measure();
        if (!first.equals(stty.size())) {
            resized.run();
        }
    }

    @Override
    public void putString(String text) {
        frame.writeBytes(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Sends a whole frame in one write, so that it does not flicker. */
    @Override
    public synchronized void flush() throws IOException {
        try {
            if (taken) {
                frame.writeTo(device);
            }
        } finally {
            frame.reset();
        }
    }

    @Override
    public void close() {
        restore();
    }

    @Override
    protected TerminalSize findTerminalSize() {
        return stty.size();
    }

    @Override
    protected KeyDecodingProfile getDefaultKeyDecodingProfile() {
        return new KeyPatterns();
    }

    private void measure() {
        try {
            stty.measure();
        } catch (IOException gone) {
            // The last size stands; a terminal that is gone is noticed by its reader.
        }
    }

    private synchronized void restore() {
        restored = true;
        if (!taken) {
            return;
        }
        taken = false;
        try {
            device.write(LEAVE.getBytes(StandardCharsets.US_ASCII));
            stty.restore();
        } catch (IOException gone) {
            // A closed terminal needs no restoring.
        }
        held.release();
    }

    private static boolean onPath(TerminalEnvironment environment) {
        for (String folder : environment.path()) {
            if (new File(folder, "stty").canExecute()) {
                return true;
            }
        }
        return false;
    }

    /** From JDK 22 to 24 there is a console even when the streams are redirected. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        if (console == null || Runtime.version().feature() < 22) {
            return console != null;
        }
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }
}
