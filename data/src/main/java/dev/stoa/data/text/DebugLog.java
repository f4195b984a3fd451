package dev.stoa.data.text;

/** Keeps the stack trace of a failure that the user is told of in one sentence. {@code --debug} shows these. */
public final class DebugLog {
    public static final String NAME = "dev.stoa";

    private DebugLog() {}

    public static void trace(Throwable failure) {
        System.getLogger(NAME).log(System.Logger.Level.DEBUG, "A failure", failure);
    }
}
