package dev.stoa.ui.terminal;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.locks.LockSupport;

/**
 * Waits a moment for the rest of an escape sequence, so that an arrow key which arrives in pieces is not read as Esc.
 * Lanterna can wait too, but only in steps of a quarter of a second.
 */
final class EscapeSequenceInput extends FilterInputStream {
    private static final int ESCAPE = 27;
    private static final long POLL_NANOS = 1_000_000;
    /** Milliseconds; nobody types Esc and a bracket, so the rest is surely on its way. */
    private static final int WAIT_INSIDE_SEQUENCE = 300;

    private final int waitAfterEscape;
    private int pending;
    private long deadline;

    EscapeSequenceInput(InputStream in, int waitAfterEscape) {
        super(in);
        this.waitAfterEscape = waitAfterEscape;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = in.read(buffer, offset, length);
        for (int i = 0; i < count; i++) {
            int next = buffer[offset + i];
            boolean goesOn = pending == 1 ? next == '[' || next == 'O' : pending > 1 && next >= '0' && next <= ';';
            pending = next == ESCAPE ? 1 : goesOn ? pending + 1 : 0;
        }
        deadline = Key.now() + (pending == 1 ? waitAfterEscape : WAIT_INSIDE_SEQUENCE);
        return count;
    }

    @Override
    public int available() throws IOException {
        while (pending > 0 && in.available() == 0 && Key.now() < deadline) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        return in.available();
    }
}
