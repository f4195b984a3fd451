package dev.stoa.app.cli.flags;

/** The command line is wrong. */
public final class UsageException extends RuntimeException {
    public UsageException(String sentence) {
        super(sentence);
    }
}
