package dev.stoa.app.console;

import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.terminal.XtermModes;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.concurrent.locks.LockSupport;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.spi.Pty;
import org.jline.utils.Signals;

/** A terminal on Linux, macOS or BSD. JLine's whole {@code Terminal} would start {@code infocmp} before the first frame. */
final class UnixTerminalDevice implements TerminalDevice {

    private static final long POLL_NANOS = 500_000;

    private final Pty pty;
    private final Reader in;
    private final OutputStream out;
    private Attributes original = new Attributes();
    private final XtermModes modes = new XtermModes();

    UnixTerminalDevice(Pty pty, InputStream in, OutputStream out) {
        this.pty = pty;
        this.in = new InputStreamReader(in, StandardCharsets.UTF_8);
        this.out = out;
    }

    @Override
    public void takeOver() throws IOException {
        Attributes raw = pty.getAttr();
        original = new Attributes(raw);
        raw.setLocalFlags(
                EnumSet.of(
                        Attributes.LocalFlag.ICANON,
                        Attributes.LocalFlag.ECHO,
                        Attributes.LocalFlag.ISIG,
                        Attributes.LocalFlag.IEXTEN),
                false);
        raw.setInputFlag(Attributes.InputFlag.IXON, false);
        raw.setControlChar(Attributes.ControlChar.VMIN, 1);
        raw.setControlChar(Attributes.ControlChar.VTIME, 0);
        pty.setAttr(raw);
        write(modes.takeOver());
    }

    @Override
    public void giveBack() throws IOException {
        write(modes.giveBack());
        pty.setAttr(original);
    }

    @Override
    public void reportMouse(boolean wanted) throws IOException {
        write(modes.reportMouse(wanted));
    }

    @Override
    public Size size() throws IOException {
        return pty.getSize();
    }

    @Override
    public void write(String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void onResize(Runnable listener) {
        Signals.register("WINCH", listener);
    }

    @Override
    public int read(long millis) {
        try {
            long start = InputEvent.now();
            while (millis != FOR_EVER && !in.ready()) {
                if (InputEvent.now() - start >= millis) {
                    return SILENCE;
                }
                LockSupport.parkNanos(POLL_NANOS);
            }
            return in.read();
        } catch (IOException gone) {
            return CLOSED;
        }
    }
}
