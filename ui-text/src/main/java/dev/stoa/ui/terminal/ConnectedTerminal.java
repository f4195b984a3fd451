package dev.stoa.ui.terminal;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.terminal.MouseCaptureMode;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Sends the frames that Lanterna draws to a {@link TerminalConnection}. */
public final class ConnectedTerminal extends FrameTerminal {
    /** Cells each way; more is a terminal's mistake, and would cost much memory. */
    private static final int LARGEST = 1000;

    private final TerminalConnection connection;

    public ConnectedTerminal(TerminalConnection connection) {
        this.connection = connection;
    }

    @Override
    public void setMouseCaptureMode(@Nullable MouseCaptureMode mode) throws IOException {
        connection.reportMouse(mode != null);
    }

    @Override
    void send(String whole) throws IOException {
        connection.write(whole);
    }

    @Override
    protected TerminalSize findTerminalSize() throws IOException {
        TerminalConnection.Cells size = connection.size();
        return size.columns() > 0 && size.rows() > 0
                ? new TerminalSize(Math.min(size.columns(), LARGEST), Math.min(size.rows(), LARGEST))
                : USUAL_SIZE;
    }
}
