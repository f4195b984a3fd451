package dev.stoa.app.platform.game;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.option.OptionException;
import dev.stoa.data.text.DebugLog;
import java.util.Objects;
import java.util.function.Supplier;

/** Calls into a mode, and turns whatever it throws into a sentence that names it. */
public final class ModeGuard {
    private ModeGuard() {}

    public static <T> T call(String modeId, Supplier<T> modeCode) {
        try {
            return Objects.requireNonNull(modeCode.get(), "it returned null");
        } catch (RefusedException | OptionException | HostException e) {
            throw e;
        } catch (OutOfMemoryError e) {
            throw new HostException(
                    "The game of '" + modeId + "' needs more memory than Stoa has; choose smaller"
                            + " options, or allow more, as with STOA_OPTS=-Xmx4g.",
                    e);
        } catch (Exception | Error e) {
            throw failure(modeId, e);
        }
    }

    static HostException failure(String modeId, Throwable thrown) {
        DebugLog.trace(thrown);
        return new HostException(
                "The mode '" + modeId + "' failed: " + describe(thrown) + ". Its author can see where with --debug.",
                thrown);
    }

    /** Gives the first cause, on one line; Guice wraps it in a page of text. */
    public static String describe(Throwable failure) {
        Throwable cause = failure;
        while (cause.getClass().getName().startsWith("com.google.inject.") && cause.getCause() != null) {
            cause = cause.getCause();
        }
        String message = cause.getMessage() == null
                ? ""
                : ": " + cause.getMessage().lines().findFirst().orElse("");
        return cause.getClass().getSimpleName() + message.replaceFirst("\\.$", "");
    }
}
