package dev.stoa.app.cli;

import dev.stoa.api.host.Printable;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes the words of a suggested command so that it can be pasted into a shell. */
final class ShellText {
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\p{L}\\p{N}_./:@=+,-]+");

    private static final Pattern SAFE_ON_WINDOWS = Pattern.compile("[\\p{L}\\p{N}_./:=+\\\\-]+");

    private ShellText() {}

    static String argument(Object word) {
        return argument(Printable.line(word.toString()), File.separatorChar == '\\');
    }

    static String argument(String text, boolean windows) {
        if ((windows ? SAFE_ON_WINDOWS : SAFE_IN_A_SHELL).matcher(text).matches()) {
            return text;
        }
        return windows ? quotedForCmd(text) : "'" + text.replace("'", "'\\''") + "'";
    }

    /**
     * {@code cmd.exe} knows only double quotes, and expands variables even inside them, so a percent sign is escaped outside
     * them. Backslashes before a quote are doubled, or Java would take them for escaping it.
     */
    private static String quotedForCmd(String text) {
        return '"'
                + text.replaceAll("(\\\\+)(?=[\"%]|$)", "$1$1")
                        .replace("\"", "\"\"")
                        .replace("%", "\"^%\"")
                + '"';
    }

    /** Repeats the plugins of this command line, without which a mode from a jar would be unknown. */
    static String plugins(List<Path> given, Path added) {
        return plugins(given) + " --plugin " + argument(added);
    }

    static String plugins(List<Path> given) {
        return given.stream().map(path -> " --plugin " + argument(path)).collect(Collectors.joining());
    }
}
