package dev.stoa.app.cli;

import dev.stoa.api.host.Printable;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes the words of a suggested command so that it can be pasted into a shell. */
final class ShellText {
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\p{L}\\p{N}_./:@=+,-]+");

    private ShellText() {}

    static String argument(Object word) {
        String text = Printable.line(word.toString());
        return SAFE_IN_A_SHELL.matcher(text).matches() ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    /** Repeats the plugins of this command line, without which a mode from a jar would be unknown. */
    static String plugins(List<Path> given, Path added) {
        return plugins(given) + " --plugin " + argument(added);
    }

    static String plugins(List<Path> given) {
        return given.stream().map(path -> " --plugin " + argument(path)).collect(Collectors.joining());
    }
}
