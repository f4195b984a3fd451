package dev.stoa.app.cli.flags;

/** The command line is wrong. */
public final class UsageException extends RuntimeException {
    public UsageException(String sentence) {
        super(sentence);
    }

    /** Returns a flag's value, or refuses it. */
    public static long requireWithin(String flag, long value, long least, long most) {
        if (value < least || value > most) {
            throw new UsageException(flag + " must be from " + least + " to " + most + ", not " + value + ".");
        }
        return value;
    }
}
