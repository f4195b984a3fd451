package dev.stoa.app.platform.game;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.data.text.DebugLog;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Calls into a mode, and turns whatever it throws into a sentence that names it. */
public final class ModeGuard {
    private ModeGuard() {}

    public static <T> T call(GameMode mode, Supplier<T> modeCode) {
        try {
            return Objects.requireNonNull(modeCode.get(), "it returned null");
        } catch (RefusedException | OptionException | HostException e) {
            throw e;
        } catch (BotFailure e) {
            throw e.forUser();
        } catch (OutOfMemoryError e) {
            throw new HostException(
                    "The game of '" + mode.info().id() + "' needs more memory than Stoa has; choose smaller"
                            + " options, or allow more, as with STOA_OPTS=-Xmx4g.",
                    e);
        } catch (Exception | Error e) {
            throw failure(mode, e);
        }
    }

    static HostException failure(GameMode mode, Throwable thrown) {
        DebugLog.trace(thrown);
        return new HostException(
                "The "
                        + extensionBehind(mode, thrown)
                                .map(id -> "extension '" + id + "' of the ")
                                .orElse("") + "mode '" + mode.info().id() + "' failed: " + describe(thrown)
                        + ". Its author can see where with --debug.",
                thrown);
    }

    /** Finds the extension whose jar was running when something was thrown. A jar's frames carry its class loader's name. */
    public static Optional<String> extensionBehind(GameMode mode, Throwable thrown) {
        Map<String, String> byJar = new HashMap<>();
        ExtendedMode.extensionsOf(mode).forEach(extension -> byJar.putIfAbsent(jarOf(extension), extension.id()));
        byJar.remove(jarOf(ExtendedMode.baseOf(mode)));
        return Stream.of(firstCause(thrown).getStackTrace())
                .flatMap(frame -> Stream.ofNullable(byJar.get(frame.getClassLoaderName())))
                .findFirst();
    }

    private static String jarOf(Object service) {
        return String.valueOf(service.getClass().getClassLoader().getName());
    }

    private static Throwable firstCause(Throwable failure) {
        Throwable cause = failure;
        while (cause.getClass().getName().startsWith("com.google.inject.") && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause;
    }

    /** Gives the first cause, on one line; Guice wraps it in a page of text. */
    public static String describe(Throwable failure) {
        Throwable cause = firstCause(failure);
        String message = cause.getMessage() == null
                ? ""
                : ": " + cause.getMessage().lines().findFirst().orElse("");
        return cause.getClass().getSimpleName() + message.replaceFirst("\\.$", "");
    }
}
