package dev.stoa.app.console;

import dev.stoa.api.host.Printable;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Keeps warnings, traces and whatever a mode prints off the full screen, and prints them once it has closed. */
final class DeferredOutput extends OutputStream {
    /** Bytes; what comes after them is dropped. */
    private static final int LIMIT = 64 * 1024;

    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;

    void hold() {
        PrintStream holder = new PrintStream(this, false, StandardCharsets.UTF_8);
        System.setOut(holder);
        System.setErr(holder);
    }

    void release() {
        System.setOut(out);
        System.setErr(err);
        if (held.size() > 0) {
            held.toString(StandardCharsets.UTF_8).lines().map(Printable::line).forEach(err::println);
        }
    }

    @Override
    public void write(int value) {
        if (held.size() < LIMIT) {
            held.write(value);
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        held.write(bytes, offset, Math.max(0, Math.min(length, LIMIT - held.size())));
    }
}
