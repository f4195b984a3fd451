package dev.stoa.app.platform.process;

import dev.stoa.data.text.Problem;

/** A process has not answered. */
final class ProcessFailure extends Exception {
    private final String lastError;

    /** The {@code reason} follows the bot's name in a sentence. */
    ProcessFailure(String reason) {
        this(reason, "");
    }

    ProcessFailure(String reason, String lastError) {
        super(reason);
        this.lastError = lastError;
    }

    /** The reason, with the last line of the process's stderr. */
    String reason() {
        return withoutErrors()
                + (lastError.isEmpty()
                        ? ""
                        : "; the last line on its stderr is " + Problem.quote(lastError, 2 * Problem.LONGEST_QUOTE));
    }

    String withoutErrors() {
        return String.valueOf(getMessage());
    }
}
