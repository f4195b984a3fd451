package dev.stoa.ui;

import dev.stoa.api.host.Appearance;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What environment variables say about the terminal and the player's wishes. */
public record TerminalEnvironment(Map<String, String> variables) {

    /** Whether {@code TERM} names a terminal that can move its cursor. */
    public boolean movesCursor() {
        String term = get("TERM");
        return !term.isEmpty() && !term.equals("dumb") && !term.equals("unknown");
    }

    public boolean asksForNoColour() {
        return !get("NO_COLOR").isEmpty();
    }

    public boolean asksForAscii() {
        return !get("STOA_ASCII").isEmpty() && !get("STOA_ASCII").equals("0");
    }

    /**
     * Whether the locale is a UTF-8 one, or {@code STOA_ASCII=0} says to behave as if it were. A launcher that changes
     * the locale for Java's sake passes the player's own in {@code STOA_TERMINAL_LOCALE}.
     */
    public boolean showsUnicode() {
        if (get("STOA_ASCII").equals("0")) {
            return true;
        }
        for (String name : List.of("STOA_TERMINAL_LOCALE", "LC_ALL", "LC_CTYPE", "LANG")) {
            if (!get(name).isEmpty()) {
                return get(name).toUpperCase(Locale.ROOT).replace("-", "").contains("UTF8");
            }
        }
        return false;
    }

    /** Whether keys come over a network, which may deliver one in pieces. */
    public boolean isRemote() {
        return !get("SSH_CONNECTION").isEmpty() || !get("SSH_TTY").isEmpty();
    }

    /** The folders in which programs are looked for. */
    public List<String> path() {
        return List.of(get("PATH").split(":"));
    }

    /** The player's settings, with what the environment overrules. */
    public Appearance adjust(Appearance chosen) {
        return new Appearance(
                asksForNoColour() ? Appearance.Palette.NONE : chosen.palette(),
                chosen.asciiOnly() || asksForAscii() || !showsUnicode());
    }

    private String get(String name) {
        return variables.getOrDefault(name, "");
    }
}
