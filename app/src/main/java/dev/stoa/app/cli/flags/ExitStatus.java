package dev.stoa.app.cli.flags;

/** What scripts can tell from the way a command ends. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int BAD_INPUT = 1;
    public static final int MISUSE = 2;
    public static final int INTERRUPTED = 130;

    private ExitStatus() {}
}
