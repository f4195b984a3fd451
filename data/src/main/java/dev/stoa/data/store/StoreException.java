package dev.stoa.data.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A stored file cannot be read or written. The message is a sentence for the player. */
public final class StoreException extends Exception {
    private final boolean damaged;

    private StoreException(String sentence, boolean damaged, @Nullable Throwable cause) {
        super(sentence, cause);
        this.damaged = damaged;
    }

    /** Reports a file that may be whole, but that this Stoa cannot or must not use. */
    public static StoreException refused(String sentence) {
        return new StoreException(sentence, false, null);
    }

    public static StoreException damaged(Path file, String how) {
        return new StoreException(file + " is damaged: " + how, true, null);
    }

    /** Reports damage in a sentence that names its own place. */
    static StoreException malformed(String sentence) {
        return new StoreException(sentence, true, null);
    }

    /** Reports a failure such as {@code failed("write", file, e)}. */
    public static StoreException failed(String verb, Path file, IOException cause) {
        return new StoreException("Could not " + verb + " " + file + ": " + reason(cause) + ".", false, cause);
    }

    /** Java names only the path in some of these, and only the cause in others. */
    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException || cause instanceof NotDirectoryException) {
            return "a file is in the way of its folder";
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason.toLowerCase(Locale.ROOT);
    }

    /** Whether an earlier copy of the file would be worth trying. */
    public boolean isDamage() {
        return damaged;
    }

    public String sentence() {
        return String.valueOf(getMessage());
    }
}
