package dev.stoa.app.cli;

import dev.stoa.api.host.Printable;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Small pieces of the commands' reports. */
final class ShellText {
    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\p{L}\\p{N}_./:@+,-]+");

    private ShellText() {}

    static String count(int number, String one, String many) {
        return number + " " + (number == 1 ? one : many);
    }

    /** Writes a path so that a suggested command can be pasted. */
    static String argument(Path path) {
        String text = Printable.line(path.toString());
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
