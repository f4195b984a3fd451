package dev.stoa.app.cli;

/** The command line is wrong. */
public final class UsageException extends RuntimeException {
    public UsageException(String sentence) {
        super(sentence);
    }
}
