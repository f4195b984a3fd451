package dev.stoa.ui.input;

import java.util.Map;

/** Finds the shortcut that a key stands for, whatever Caps Lock and the layout made of it. */
public final class KeyboardLayout {
    private static final String LATIN = "qwertyuiopasdfghjklzxcvbnm";

    /** In the same places. The first is the Greek question mark, which most systems send as a semicolon. */
    private static final String GREEK = "\u037eςερτυθιοπασδφγηξκλζχψωβνμ";

    /** Russian, then Ukrainian. */
    private static final String CYRILLIC = "йцукенгшщзфывапролдячсмить" + "йцукенгшщзфівапролдячсмить";

    /** What the keypad's corners are without Num Lock, and their digits. */
    private static final Map<Key.Type, Character> CORNERS =
            Map.of(Key.Type.HOME, '7', Key.Type.PAGE_UP, '9', Key.Type.END, '1', Key.Type.PAGE_DOWN, '3');

    private boolean greek;

    /** Until a letter is typed, {@code greek} says what a semicolon is. */
    public KeyboardLayout(boolean greek) {
        this.greek = greek;
    }

    /** The key with the small Latin letter in that place. */
    public Key latin(Key key) {
        if (!key.is(Key.Type.CHARACTER)) {
            return key;
        }
        char small = Character.toLowerCase(key.character());
        if (Character.isLetter(small)) {
            greek = GREEK.indexOf(small) >= 0;
        }
        int place = greek && small == ';' ? 0 : Math.max(GREEK.indexOf(small), CYRILLIC.indexOf(small));
        return Key.of(place < 0 ? small : LATIN.charAt(place % LATIN.length()));
    }

    /** The arrow for {@code h}, {@code j}, {@code k} or {@code l}, as in vi; any other key stays as it is. */
    public static Key arrowFor(Key key) {
        return switch (key.character()) {
            case 'h' -> Key.of(Key.Type.LEFT);
            case 'j' -> Key.of(Key.Type.DOWN);
            case 'k' -> Key.of(Key.Type.UP);
            case 'l' -> Key.of(Key.Type.RIGHT);
            default -> key;
        };
    }

    /** For a game with diagonal steps: the keypad, with Num Lock or without, and vi's keys, with {@code y u b n} for the corners. */
    public static Key stepFor(Key key) {
        return switch (key.types() ? key.character() : CORNERS.getOrDefault(key.type(), ' ')) {
            case 'y', '7' -> Key.of(Key.Type.UP_LEFT);
            case 'u', '9' -> Key.of(Key.Type.UP_RIGHT);
            case 'b', '1' -> Key.of(Key.Type.DOWN_LEFT);
            case 'n', '3' -> Key.of(Key.Type.DOWN_RIGHT);
            case '8' -> Key.of(Key.Type.UP);
            case '2' -> Key.of(Key.Type.DOWN);
            case '4' -> Key.of(Key.Type.LEFT);
            case '6' -> Key.of(Key.Type.RIGHT);
            default -> arrowFor(key);
        };
    }
}
