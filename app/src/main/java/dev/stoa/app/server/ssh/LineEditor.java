package dev.stoa.app.server.ssh;

import dev.stoa.ui.text.TextWidth;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;

/** Does for plain mode what a local terminal's driver would: it echoes what is typed, lets it be erased, and hands it over a line at a time. */
final class LineEditor extends Reader {
    private static final int LONGEST_LINE = 5000;
    private static final char CTRL_D = 4;
    private static final char CTRL_U = 21;
    private static final char ESC = 27;
    private static final char DELETE = 127;

    private final Reader keys;
    private final TextSink echo;
    private final StringBuilder line = new StringBuilder();
    private CharBuffer entered = CharBuffer.allocate(0);
    private int previous;

    LineEditor(Reader keys, TextSink echo) {
        this.keys = keys;
        this.echo = echo;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (!entered.hasRemaining() && !edit()) {
            return -1;
        }
        int count = Math.min(length, entered.remaining());
        entered.get(into, offset, count);
        return count;
    }

    /** Returns false if the input ends before a line is entered. */
    private boolean edit() throws IOException {
        for (int key = keys.read(); key >= 0 && !(key == CTRL_D && line.isEmpty()); key = keys.read()) {
            boolean entersLine = key == '\r' || (key == '\n' && previous != '\r');
            previous = key;
            if (entersLine) {
                echo.write("\r\n");
                entered = CharBuffer.wrap(line + "\n");
                line.setLength(0);
                return true;
            }
            press((char) key);
        }
        return false;
    }

    private void press(char key) throws IOException {
        if (key == DELETE || key == '\b') {
            eraseFrom(line.isEmpty() ? 0 : line.offsetByCodePoints(line.length(), -1));
        } else if (key == CTRL_U) {
            eraseFrom(0);
        } else if (key == ESC) {
            skipSequence();
        } else if (!Character.isISOControl(key) && line.length() < LONGEST_LINE) {
            line.append(key);
            echo.write(Character.isHighSurrogate(key) ? "" : Character.toString(line.codePointBefore(line.length())));
        }
    }

    private void eraseFrom(int start) throws IOException {
        echo.write("\b \b".repeat(TextWidth.width(line.substring(start))));
        line.setLength(start);
    }

    /** An arrow key would otherwise leave {@code [A} in the line. */
    private void skipSequence() throws IOException {
        int next = keys.ready() ? keys.read() : -1;
        if (next == '[' || next == 'O') {
            do {
                next = keys.read();
            } while (next >= ' ' && next < '@');
        }
    }

    @Override
    public void close() {}
}
