package dev.stoa.app.cli;

/** The command line is wrong. */
final class UsageException extends RuntimeException {
    UsageException(String sentence) {
        super(sentence);
    }
}
