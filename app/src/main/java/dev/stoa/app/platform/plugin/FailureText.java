package dev.stoa.app.platform.plugin;

import com.google.inject.ConfigurationException;
import com.google.inject.CreationException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says in one line why a jar's code failed. */
final class FailureText {
    private static final Pattern CLASS_VERSION = Pattern.compile("class file version (\\d{1,4})");
    private static final Pattern NOT_FOUND = Pattern.compile("Provider (\\S+) not found");
    private static final Pattern API = Pattern.compile("dev[./]stoa[./]api[./]");

    private static final Pattern PLATFORM = Pattern.compile("dev\\.stoa\\.(api|app\\.platform|data)\\.");

    /** Java 17 writes class files of version 61. */
    private static final int CLASS_VERSION_OFFSET = 44;

    private static final int LONGEST_CHAIN = 20;

    private FailureText() {}

    static String of(Throwable thrown) {
        Throwable cause = thrown;
        for (int i = 0; i < LONGEST_CHAIN && cause.getCause() != null && !isLinkageFailure(cause); i++) {
            cause = cause.getCause();
        }
        String message = firstLine(cause);
        if (cause instanceof UnsupportedClassVersionError) {
            Matcher version = CLASS_VERSION.matcher(message);
            return "it needs a newer Java"
                    + (version.find() ? ", " + (Integer.parseInt(version.group(1)) - CLASS_VERSION_OFFSET) : "")
                    + ", and this is Java " + Runtime.version().feature() + ".";
        }
        if (cause instanceof LinkageError && API.matcher(message).find()) {
            return "it needs a newer Stoa, for it uses what this one lacks: " + message + ".";
        }
        Matcher notFound = NOT_FOUND.matcher(message);
        if (cause instanceof NoClassDefFoundError || notFound.find()) {
            String name = cause instanceof NoClassDefFoundError ? message.replace('/', '.') : notFound.group(1);
            return "the class " + name + " is missing from the jar.";
        }
        return thrownBy(cause, message);
    }

    /** What Stoa itself refused needs no class name and no place. */
    static Optional<String> refusal(TimeLimitedCall.Failure failure) {
        return Optional.ofNullable(failure.getCause())
                .filter(cause -> cause instanceof IllegalArgumentException
                        && where(cause.getStackTrace()).isEmpty())
                .map(FailureText::firstLine);
    }

    static boolean lacksAClass(Throwable thrown) {
        return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(LONGEST_CHAIN)
                .anyMatch(NoClassDefFoundError.class::isInstance);
    }

    private static String thrownBy(Throwable cause, String message) {
        if (cause instanceof CreationException wiring) {
            return "Guice says: "
                    + firstLine(wiring.getErrorMessages().iterator().next().getMessage());
        }
        if (cause instanceof ConfigurationException wiring) {
            return "Guice says: "
                    + firstLine(wiring.getErrorMessages().iterator().next().getMessage());
        }
        return "it threw " + cause.getClass().getSimpleName() + where(cause.getStackTrace())
                + (message.isEmpty() ? "." : ": " + message);
    }

    /** The innermost place outside the JDK and Stoa, such as {@code " at Mode.java:7"}. */
    static String where(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> frame.getModuleName() == null
                        && !PLATFORM.matcher(frame.getClassName()).lookingAt())
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
    }

    private static boolean isLinkageFailure(Throwable cause) {
        return cause instanceof LinkageError && !(cause instanceof ExceptionInInitializerError);
    }

    private static String firstLine(Throwable cause) {
        return firstLine(Objects.requireNonNullElse(cause.getMessage(), ""));
    }

    private static String firstLine(String text) {
        return text.lines().findFirst().orElse("");
    }
}
