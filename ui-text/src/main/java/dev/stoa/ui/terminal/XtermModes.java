package dev.stoa.ui.terminal;

/** The escape codes with which the full screen takes an xterm-like terminal, and gives it back as it was. */
public final class XtermModes {
    /** The alternate screen, with no cursor and no wrapping at the right edge. */
    public static final String ENTER = "\033[?1049h\033[?25l\033[?7l";

    /** It clears first, for the terminals that have no alternate screen. */
    public static final String LEAVE = "\033[0m\033[H\033[J\033[?7h\033[?25h\033[?1049l";

    /** Unless it reports the mouse, a terminal sends the wheel as arrow keys. This notes that setting, and ends it. */
    public static final String WHEEL_OFF = "\033[?1007s\033[?1007l";

    /** The terminals that cannot go back to the noted setting start with it on. */
    public static final String WHEEL_AS_IT_WAS = "\033[?1007h\033[?1007r";

    private static final String MARK_PASTES = "\033[?2004h";
    private static final String PLAIN_PASTES = "\033[?2004l";
    private static final String MOUSE_ON = "\033[?1000h\033[?1006h";
    private static final String MOUSE_OFF = "\033[?1006l\033[?1000l";

    private String undoMouse = "";

    public String takeOver() {
        return ENTER + MARK_PASTES;
    }

    public String reportMouse(boolean wanted) {
        String codes = undoMouse + (wanted ? MOUSE_ON : WHEEL_OFF);
        undoMouse = wanted ? MOUSE_OFF : WHEEL_AS_IT_WAS;
        return codes;
    }

    /** Undoes the other two. */
    public String giveBack() {
        String codes = undoMouse + PLAIN_PASTES + LEAVE;
        undoMouse = "";
        return codes;
    }
}
