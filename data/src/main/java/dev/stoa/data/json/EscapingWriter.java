package dev.stoa.data.json;

import dev.stoa.api.host.Printable;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.HexFormat;

/**
 * Escapes what Gson leaves raw but a terminal would obey: C1 controls and direction overrides. These occur only
 * inside JSON strings, so the meaning is unchanged.
 */
final class EscapingWriter extends FilterWriter {
    EscapingWriter(Writer out) {
        super(out);
    }

    @Override
    public void write(int unit) throws IOException {
        if (unit < 0x7f) {
            out.write(unit);
        } else {
            write(String.valueOf((char) unit), 0, 1);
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
            char unit = text.charAt(i);
            if (unit >= 0x7f
                    && !Character.isSurrogate(unit)
                    && !Printable.line(String.valueOf(unit)).equals(String.valueOf(unit))) {
                out.write(text, written, i - written);
                out.write("\\u" + HexFormat.of().toHexDigits(unit));
                written = i + 1;
            }
        }
        out.write(text, written, offset + length - written);
    }
}
