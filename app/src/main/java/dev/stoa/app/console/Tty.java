package dev.stoa.app.console;

import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.terminal.TerminalConnection;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.Signals;

/** The process's own terminal, until it is closed or the JVM shuts down. */
public final class Tty implements TerminalConnection, AutoCloseable {
    private static final int INTERRUPTED_STATUS = 130;

    /**
     * Java cannot send a signal, so a shell stops the whole job. Setting the terminal stops it again for as long as it is in
     * the background. The shell fails only if the job is killed meanwhile.
     */
    private static final String STOP_UNTIL_IN_FOREGROUND = "kill -s TSTP 0; stty \"$(stty -g)\"; exit 0";

    private final TerminalDevice device;
    private final boolean suspends;
    private final DeferredOutput held = new DeferredOutput();
    private Runnable redraw = () -> {};
    private boolean mouse;
    private boolean taken;
    private boolean closed;

    private Tty(TerminalDevice device) {
        this.device = device;
        this.suspends = device instanceof UnixTerminalDevice;
    }

    /** Whether standard input and output are a terminal, on a system for which JLine has its native library. */
    public static boolean available(TerminalEnvironment environment) {
        return environment.movesCursor() && isTerminal(SystemStream.Input) && isTerminal(SystemStream.Output);
    }

    /** Whether standard error is a terminal. */
    public static boolean showsErrors() {
        return isTerminal(SystemStream.Error);
    }

    /** Whether standard output is a terminal. */
    public static boolean showsOutput() {
        return isTerminal(SystemStream.Output);
    }

    /** Whether standard input is a terminal. */
    public static boolean givesInput() {
        return isTerminal(SystemStream.Input);
    }

    private static boolean isTerminal(SystemStream stream) {
        try {
            return new JniTerminalProvider().isSystemStream(stream);
        } catch (RuntimeException | LinkageError noLibrary) {
            return false;
        }
    }

    public static Tty open(TerminalEnvironment environment) throws IOException {
        JniTerminalProvider provider = new JniTerminalProvider();
        return open(
                environment.isWindows()
                        ? new WindowsTerminalDevice(provider)
                        : new UnixTerminalDevice(
                                provider.current(SystemStream.Output),
                                new FileInputStream(FileDescriptor.in),
                                new FileOutputStream(FileDescriptor.out)));
    }

    /** Opens a Unix pseudo-terminal that nobody sees, which sends some keys and then closes. */
    public static Tty openUnseen(String keys) throws IOException {
        return open(new UnixTerminalDevice(
                new JniTerminalProvider().open(null, null),
                new ByteArrayInputStream(keys.getBytes(StandardCharsets.UTF_8)),
                OutputStream.nullOutputStream()));
    }

    private static Tty open(TerminalDevice device) throws IOException {
        Tty tty = new Tty(device);
        Runtime.getRuntime().addShutdownHook(new Thread(tty::close, "stoa-restore-terminal"));
        tty.takeOver();
        tty.held.hold();
        return tty;
    }

    /** Reading a terminal that has been given back would stop a job that is being killed. */
    @Override
    public int read(long millis) {
        return isTaken() ? device.read(millis) : CLOSED;
    }

    private synchronized boolean isTaken() {
        return taken;
    }

    @Override
    public synchronized void onRedrawNeeded(Runnable listener) {
        redraw = listener;
        device.onResize(listener);
        if (suspends) {
            Signals.register("TSTP", this::suspend);
        }
    }

    /** Gives the terminal back to the shell, and returns when the shell has brought Stoa to the foreground again. */
    @Override
    public synchronized void suspend() {
        if (!suspends || !taken) {
            return;
        }
        giveBack();
        Object listener = Signals.registerDefault("TSTP");
        try {
            Process shell = new ProcessBuilder("/bin/sh", "-c", STOP_UNTIL_IN_FOREGROUND)
                    .redirectInput(ProcessBuilder.Redirect.INHERIT)
                    .start();
            if (shell.onExit().join().exitValue() != 0) {
                return;
            }
        } catch (IOException noShell) {
            // Stoa goes on at once.
        }
        Signals.unregister("TSTP", listener);
        try {
            takeOver();
            device.reportMouse(mouse);
        } catch (IOException gone) {
            // A terminal that is gone is noticed by its reader.
        }
        redraw.run();
    }

    @Override
    public synchronized void reportMouse(boolean wanted) throws IOException {
        mouse = wanted;
        if (taken) {
            device.reportMouse(mouse);
        }
    }

    @Override
    public synchronized void write(String frame) throws IOException {
        if (taken) {
            device.write(frame);
        }
    }

    @Override
    public synchronized Cells size() throws IOException {
        if (!taken) {
            return new Cells(0, 0);
        }
        Size size = device.size();
        return new Cells(size.getColumns(), size.getRows());
    }

    /** The shutdown hooks then save the game and restore the terminal. */
    @Override
    public void abort() {
        System.exit(INTERRUPTED_STATUS);
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            giveBack();
            held.release();
        }
    }

    /** A signal that comes meanwhile waits for this to end, and then undoes it. */
    private synchronized void takeOver() throws IOException {
        if (!closed) {
            device.takeOver();
            taken = true;
        }
    }

    private void giveBack() {
        if (!taken) {
            return;
        }
        taken = false;
        try {
            device.giveBack();
        } catch (IOException gone) {
            // A closed terminal needs no restoring.
        }
    }
}
