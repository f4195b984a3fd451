package dev.stoa.ui.input;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A whole control sequence of xterm and its kin, without the {@code ESC [} or {@code ESC O} before it.
 *
 * @param parameters all that stands before its last character
 */
record EscapeSequence(String parameters, char last) {
    private static final Pattern MOUSE = Pattern.compile("<(\\d{1,3});(\\d{1,4});(\\d{1,4})");
    private static final Pattern MODIFIERS = Pattern.compile("\\d?(;\\d{1,3})?");

    /** The bits of a mouse button's number that stand for Shift, Alt and Ctrl. */
    private static final int MODIFIER_BITS = 0b11100;

    private static final int WHEEL = 64;

    /** What it means after {@code ESC [}, if anything. */
    Optional<InputEvent> afterBracket(long time) {
        if (last == 'M') {
            Matcher report = MOUSE.matcher(parameters);
            return report.matches()
                    ? mouse(
                            Integer.parseInt(report.group(1)),
                            Integer.parseInt(report.group(2)),
                            Integer.parseInt(report.group(3)),
                            time)
                    : Optional.empty();
        }
        return pressed(last == '~' ? numbered() : lettered(), time);
    }

    /** What it means after {@code ESC O}, if anything. */
    Optional<InputEvent> afterO(long time) {
        return pressed(
                switch (last) {
                    case 'M' -> Key.of(Key.Type.ENTER);
                    case 'q' -> keypad(Key.Type.END);
                    case 'r' -> keypad(Key.Type.DOWN);
                    case 's' -> keypad(Key.Type.PAGE_DOWN);
                    case 't' -> keypad(Key.Type.LEFT);
                    case 'v' -> keypad(Key.Type.RIGHT);
                    case 'w' -> keypad(Key.Type.HOME);
                    case 'x' -> keypad(Key.Type.UP);
                    case 'y' -> keypad(Key.Type.PAGE_UP);
                    default -> last >= 'j' && last <= 'u' ? keypad(Key.Type.CHARACTER) : lettered();
                },
                time);
    }

    /** The terminal counts cells from 1. Only the left button and the wheel have a use. */
    static Optional<InputEvent> mouse(int button, int column, int row, long time) {
        InputEvent.Gesture gesture =
                switch (button & ~MODIFIER_BITS) {
                    case 0 -> InputEvent.Gesture.CLICK;
                    case WHEEL -> InputEvent.Gesture.WHEEL_UP;
                    case WHEEL + 1 -> InputEvent.Gesture.WHEEL_DOWN;
                    default -> null;
                };
        return Optional.ofNullable(gesture)
                .filter(any -> column > 0 && row > 0)
                .map(made -> new InputEvent.Mouse(made, column - 1, row - 1, time));
    }

    /** From {@code j} to {@code y}, the keypad's letters are in the order of {@code *} to {@code 9}. */
    private Key keypad(Key.Type type) {
        return new Key(type, (char) (last - 'j' + '*'), 0);
    }

    private @Nullable Key lettered() {
        if (!parameters.isEmpty() && !MODIFIERS.matcher(parameters).matches()) {
            return null;
        }
        return switch (last) {
            case 'A' -> Key.of(Key.Type.UP);
            case 'B' -> Key.of(Key.Type.DOWN);
            case 'C' -> Key.of(Key.Type.RIGHT);
            case 'D' -> Key.of(Key.Type.LEFT);
            case 'F' -> Key.of(Key.Type.END);
            case 'H' -> Key.of(Key.Type.HOME);
            default -> null;
        };
    }

    private @Nullable Key numbered() {
        return switch (parameters.split(";", 2)[0]) {
            case "1", "7" -> Key.of(Key.Type.HOME);
            case "3" -> Key.of(Key.Type.DELETE);
            case "4", "8" -> Key.of(Key.Type.END);
            case "5" -> Key.of(Key.Type.PAGE_UP);
            case "6" -> Key.of(Key.Type.PAGE_DOWN);
            default -> null;
        };
    }

    private static Optional<InputEvent> pressed(@Nullable Key key, long time) {
        return key == null ? Optional.empty() : Optional.of(new InputEvent.Press(key, time));
    }
}
