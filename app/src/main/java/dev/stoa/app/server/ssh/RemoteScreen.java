package dev.stoa.app.server.ssh;

import dev.stoa.ui.terminal.TerminalConnection;
import dev.stoa.ui.terminal.XtermModes;
import java.io.IOException;
import java.io.Reader;

/** A client's terminal, as the full screen uses it. */
final class RemoteScreen implements TerminalConnection {
    private final ClientTerminal terminal;
    private final ChannelInput bytes;
    private final Reader keys;
    private final TextSink out;
    private final Runnable abort;
    private final XtermModes modes = new XtermModes();

    /** The codes that take the terminal over go out with the first frame. */
    private String unsent;

    /** {@code keys} decodes the {@code bytes}. */
    RemoteScreen(ClientTerminal terminal, ChannelInput bytes, Reader keys, TextSink out, Runnable abort) {
        this.terminal = terminal;
        this.bytes = bytes;
        this.keys = keys;
        this.out = out;
        this.abort = abort;
        this.unsent = modes.takeOver();
    }

    @Override
    public int read(long millis) {
        try {
            return keys.ready() || bytes.await(millis) ? keys.read() : SILENCE;
        } catch (IOException gone) {
            return CLOSED;
        }
    }

    @Override
    public Cells size() {
        return terminal.size().orElseThrow();
    }

    @Override
    public void write(String frame) throws IOException {
        out.write(takeUnsent() + frame);
    }

    private synchronized String takeUnsent() {
        String codes = unsent;
        unsent = "";
        return codes;
    }

    @Override
    public synchronized void reportMouse(boolean wanted) {
        unsent += modes.reportMouse(wanted);
    }

    /** Returns the codes that give the terminal back as it was. */
    synchronized String giveBack() {
        return takeUnsent() + modes.giveBack();
    }

    @Override
    public void onRedrawNeeded(Runnable listener) {
        terminal.onResize(listener);
    }

    /** There is no shell to go back to. */
    @Override
    public void suspend() {}

    @Override
    public void abort() {
        abort.run();
    }
}
