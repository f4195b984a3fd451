package dev.stoa.ui;

import dev.stoa.api.host.Appearance;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * What is known of one player's terminal and wishes. A front end is handed this, and reads nothing from the process.
 *
 * @param system the name of the player's operating system, or an empty string
 * @param timeZone is asked only when a time is shown, since finding the system's zone would slow the start
 */
public record TerminalEnvironment(Map<String, String> variables, String system, Supplier<ZoneId> timeZone) {

    private static final Pattern MONOCHROME = Pattern.compile("vt\\d{2,3}\\b.*|.*-(m|mono)");
    private static final Pattern EIGHT_OR_SIXTEEN =
            Pattern.compile("linux.*|(pc)?ansi.*|cons25.*|wsvt25.*|sun.*|cygwin|.*[-.](8|16|88)?color|.*\\.linux");

    /** Old names for eight colours, which many terminals with more still give. */
    private static final Set<String> GENERIC_NAMES = Set.of("xterm", "screen", "rxvt", "Eterm");

    /** How many colours a terminal has. */
    public enum ColourDepth {
        NONE,
        BASIC,
        INDEXED_256
    }

    /** Windows ignores the letter case of a variable's name, but Java's map of them does not. */
    public TerminalEnvironment {
        if ("Windows_NT".equals(variables.get("OS"))) {
            Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            anyCase.putAll(variables);
            variables = anyCase;
        }
    }

    /** For a terminal of which only some variables are known. Times are shown in UTC. */
    public TerminalEnvironment(Map<String, String> variables) {
        this(variables, "", () -> ZoneOffset.UTC);
    }

    /** Goes by the name in {@code TERM}, since asking terminfo would start a process before the first frame. */
    public ColourDepth colourDepth() {
        String term = get("TERM");
        if (MONOCHROME.matcher(term).matches()) {
            return ColourDepth.NONE;
        }
        boolean generic = GENERIC_NAMES.contains(term)
                && get("COLORTERM").isEmpty()
                && get("TMUX").isEmpty();
        return generic || EIGHT_OR_SIXTEEN.matcher(term).matches() ? ColourDepth.BASIC : ColourDepth.INDEXED_256;
    }

    public boolean isWindows() {
        return get("OS").equals("Windows_NT");
    }

    public boolean namesATerminal() {
        return !get("TERM").isEmpty();
    }

    /** Whether {@code TERM} names a terminal that can move its cursor. A Windows console has no name. */
    public boolean movesCursor() {
        String term = get("TERM");
        return (isWindows() || !term.isEmpty()) && !term.equals("dumb") && !term.equals("unknown");
    }

    public boolean asksForNoColour() {
        return !get("NO_COLOR").isEmpty() || colourDepth() == ColourDepth.NONE;
    }

    public boolean asksForAscii() {
        return !get("STOA_ASCII").isEmpty() && !get("STOA_ASCII").equals("0");
    }

    /** Whether it is a Windows console or the locale is a UTF-8 one, or {@code STOA_ASCII=0} says to behave as if it were. */
    public boolean showsUnicode() {
        return get("STOA_ASCII").equals("0")
                || isWindows()
                || locale().toUpperCase(Locale.ROOT).replace("-", "").contains("UTF8");
    }

    public boolean isGreek() {
        return locale().startsWith("el_");
    }

    /** A launcher that changes the locale for Java's sake passes the player's own in {@code STOA_TERMINAL_LOCALE}. */
    private String locale() {
        for (String name : List.of("STOA_TERMINAL_LOCALE", "LC_ALL", "LC_CTYPE", "LANG")) {
            if (!get(name).isEmpty()) {
                return get(name);
            }
        }
        return "";
    }

    /** The milliseconds within which the rest of a sequence follows its Esc. */
    public long escapeWait() {
        return isRemote() ? 150 : 15;
    }

    /** The milliseconds within which one repeat of a held key follows another. A Mac repeats slowly. */
    public long repeatWait() {
        return isRemote() || system.startsWith("Mac") ? 100 : 50;
    }

    /** Whether keys come over a network, which may deliver one in pieces. */
    private boolean isRemote() {
        return !get("SSH_CONNECTION").isEmpty() || !get("SSH_TTY").isEmpty();
    }

    /** The palette that the player chose, or else the one for the background that {@code COLORFGBG} ends with. */
    public Appearance.Palette palette(Appearance chosen) {
        boolean white = get("COLORFGBG").endsWith(";15") || get("COLORFGBG").endsWith(";7");
        return white && !chosen.paletteChosen() ? Appearance.Palette.LIGHT : chosen.palette();
    }

    /** The player's settings, with what the environment overrules. */
    public Appearance adjust(Appearance chosen) {
        return chosen.withPalette(asksForNoColour() ? Appearance.Palette.NONE : palette(chosen))
                .withAsciiOnly(chosen.asciiOnly() || asksForAscii() || !showsUnicode());
    }

    private String get(String name) {
        return variables.getOrDefault(name, "");
    }
}
