package dev.stoa.data.text;

import dev.stoa.api.host.Printable;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.zip.ZipException;

/** Something wrong with a user's file. */
public record Problem(SourceLocation place, String message) {
    public static final int LONGEST_QUOTE = 60;

    /** Quotes a user's text in a message, cut short if it is long. */
    public static String quote(String text) {
        return quote(text, LONGEST_QUOTE);
    }

    public static String quote(String text, int longest) {
        boolean cut = text.codePointCount(0, text.length()) > longest;
        return "'" + (cut ? text.substring(0, text.offsetByCodePoints(0, longest)) + "..." : text) + "'";
    }

    /** Words a failure to read. The JDK's own message is often no more than the path. */
    public static Problem unreadable(String file, IOException failure) {
        String reason;
        if (failure instanceof NoSuchFileException) {
            reason = "there is no such file or folder";
        } else if (failure instanceof AccessDeniedException denied) {
            reason = "there is no permission to read " + denied.getFile();
        } else if (String.valueOf(failure.getMessage()).contains("unmappable characters")) {
            reason = "its name needs a UTF-8 locale, such as LC_ALL=C.UTF-8";
        } else if (failure instanceof ZipException) {
            reason = "it is damaged, or is no zip or jar (" + failure.getMessage() + ")";
        } else {
            reason = Objects.requireNonNullElse(failure.getMessage(), "it ends too early");
        }
        return new Problem(SourceLocation.of(file), "This cannot be read: " + reason + ".");
    }

    /** The same words as a note: something to look at, which refuses nothing. */
    public Problem asNote() {
        return new Problem(place, "note: " + message);
    }

    /** Returns {@code FILE:LINE:COLUMN: what is wrong}, safe to print. */
    @Override
    public String toString() {
        return Printable.line(place + ": " + message);
    }
}
