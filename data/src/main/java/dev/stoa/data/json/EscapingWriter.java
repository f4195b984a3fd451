package dev.stoa.data.json;

import dev.stoa.api.host.Printable;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.Writer;
import java.util.HexFormat;

/** Escapes what Gson leaves raw but a terminal would obey: C1 controls and direction overrides. These occur only inside JSON strings, so the meaning is unchanged. */
final class EscapingWriter extends Writer {
    /** Gson writes a few characters at a time, and a {@link StringBuilder} takes those much faster than any {@link Writer} does. */
    private final Appendable out;

    EscapingWriter(Appendable out) {
        this.out = out;
    }

    @Override
    public void write(int unit) throws IOException {
        if (isSafe((char) unit)) {
            out.append((char) unit);
        } else {
            out.append("\\u").append(HexFormat.of().toHexDigits((char) unit));
        }
    }

    @Override
    public void write(char[] units, int offset, int length) throws IOException {
        write(new String(units, offset, length), 0, length);
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        int written = offset;
        for (int i = offset; i < offset + length; i++) {
            if (!isSafe(text.charAt(i))) {
                out.append(text, written, i);
                write(text.charAt(i));
                written = i + 1;
            }
        }
        out.append(text.substring(written, offset + length));
    }

    private static boolean isSafe(char unit) {
        return unit < 0x7f
                || Character.isSurrogate(unit)
                || Printable.line(String.valueOf(unit)).equals(String.valueOf(unit));
    }

    @Override
    public void flush() throws IOException {
        if (out instanceof Flushable flushable) {
            flushable.flush();
        }
    }

    @Override
    public void close() throws IOException {
        if (out instanceof Closeable closeable) {
            closeable.close();
        }
    }
}
