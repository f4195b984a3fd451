package dev.stoa.data.json;

import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.io.CharArrayReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows Gson through a text, token by token, because Gson does not tell where it is. It only moves forward. */
final class PositionTracker {
    static final int END = -1;
    private static final String DELIMITERS = " \r\n,:[]{}\"";
    private static final int LONGEST_WORD = 100;
    private static final Pattern CURLY_END = Pattern.compile("[“”„‟‘’«»″＂](?= *([,:\\]}]|$))");

    /** Characters either way; a whole file may be one line. */
    private static final int NEAR = 500;

    private final String file;
    private final char[] text;
    private int at;
    private int line = 1;
    private int lineStart;

    PositionTracker(String file, char[] text) {
        this.file = file;
        this.text = text;
    }

    Reader rest() {
        return new CharArrayReader(text, at, text.length - at);
    }

    /** Skips blanks, and returns the character that comes next or {@link #END}. */
    int peek() {
        while (at < text.length && (text[at] == ' ' || CommentStripper.isLineEnd(text[at]))) {
            moveTo(at + 1);
        }
        return at < text.length ? text[at] : END;
    }

    boolean skip(char expected) {
        boolean found = peek() == expected;
        at += found ? 1 : 0;
        return found;
    }

    SourceLocation place() {
        return new SourceLocation(file, line, at - lineStart + 1);
    }

    int offset() {
        return at;
    }

    /** Passes the token that Gson has just accepted and the separator before it, and returns the token's place. */
    SourceLocation pass() {
        if (!skip(',')) {
            skip(':');
        }
        peek();
        SourceLocation location = place();
        moveTo(endOfToken(at));
        return location;
    }

    /** Returns the next token as it was written, or its beginning if it is long. */
    String token() {
        return new String(text, at, Math.min(endOfToken(at) - at, LONGEST_WORD));
    }

    /** Finds a typographic quote on this line that stands where a text would end. */
    Optional<Problem> curlyQuote() {
        int end = at;
        while (end < text.length && !CommentStripper.isLineEnd(text[end])) {
            end++;
        }
        int from = Math.max(lineStart, at - NEAR);
        Matcher quote = CURLY_END.matcher(CharBuffer.wrap(text, from, Math.min(end, at + NEAR) - from));
        return quote.find()
                ? Optional.of(new Problem(
                        new SourceLocation(file, line, from + quote.start() - lineStart + 1),
                        "The curly quote " + quote.group() + " cannot end a text; type a straight \" in its place."))
                : Optional.empty();
    }

    boolean atUnclosedString() {
        int end = endOfToken(at);
        return end == at + 1 || text[end - 1] != '"';
    }

    /**
     * Moves past the object that starts at an offset, by counting brackets.
     *
     * @return false if its brackets do not balance
     */
    boolean skipObject(int start) {
        int depth = 0;
        int next = start;
        while (next < text.length) {
            char unit = text[next];
            depth += "{[".indexOf(unit) >= 0 ? 1 : "}]".indexOf(unit) >= 0 ? -1 : 0;
            next = endOfToken(next);
            if (depth == 0) {
                moveTo(next);
                return unit == '}';
            }
        }
        return false;
    }

    /** Returns the rest after an opening bracket. Gson cannot go on after a mistake, so a new reader takes up the list. */
    Reader restAsList() throws IOException {
        PushbackReader list = new PushbackReader(rest());
        list.unread('[');
        return list;
    }

    private int endOfToken(int start) {
        if (text[start] == '"') {
            return CommentStripper.endOfString(text, start);
        }
        int end = start;
        while (end < text.length && DELIMITERS.indexOf(text[end]) < 0) {
            end++;
        }
        return Math.max(end, start + 1);
    }

    private void moveTo(int target) {
        while (at < target) {
            char unit = text[at++];
            if (unit == '\n' || (unit == '\r' && (at == text.length || text[at] != '\n'))) {
                line++;
                lineStart = at;
            }
        }
    }
}
