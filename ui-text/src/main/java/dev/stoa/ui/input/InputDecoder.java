package dev.stoa.ui.input;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Reads events from a terminal by the grammar of ECMA-48, so that a sequence ends where it should whether or not Stoa
 * knows it. Times are in milliseconds.
 */
public final class InputDecoder {
    private static final char ESC = '\033';
    private static final char BELL = '\007';
    private static final char DELETE = '\177';
    private static final String PASTE_END = "\033[201~";

    /** What follows Esc at the start of a string, such as a terminal's answer to another program. */
    private static final String STRING_OPENERS = "]P_^X";

    /** The silence after which a sequence or a marked paste is given up. */
    private static final long SEQUENCE_TIMEOUT = 2000;

    /** How long after it was taken for the key an Esc may still turn out to have begun a sequence. */
    private static final long SECOND_THOUGHTS = 500;

    private static final long QUICKER_THAN_A_FINGER = 80;

    /** The silence that ends a paste which the terminal does not mark. */
    private static final long END_OF_BURST = 50;

    /** So many printable characters at once were not typed. */
    private static final int SHORTEST_BURST = 3;

    /** Characters that are kept of a paste or of a sequence. */
    private static final int LONGEST = 4096;

    private final TerminalInput input;
    private final long escapeWait;
    private final LongSupplier clock;
    private int unread = TerminalInput.SILENCE;

    /** An Esc that nothing follows within {@code escapeWait} is the key. */
    public InputDecoder(TerminalInput input, long escapeWait, LongSupplier clock) {
        this.input = input;
        this.escapeWait = escapeWait;
        this.clock = clock;
    }

    /** Hands over each event as it comes, until the terminal is closed. */
    public void decode(Consumer<InputEvent> events) {
        for (int next = read(TerminalInput.FOR_EVER);
                next != TerminalInput.CLOSED;
                next = read(TerminalInput.FOR_EVER)) {
            if (next == ESC) {
                boolean again = true;
                while (again) {
                    again = escape(events);
                }
            } else if (next == '\u009b') {
                controlSequence().ifPresent(events);
            } else if (isText(next)) {
                text((char) next, events);
            } else {
                single((char) next).ifPresent(events);
            }
        }
        events.accept(InputEvent.Control.CLOSED);
    }

    /**
     * Reads what follows an Esc, and tells whether another Esc cut it off. Esc and a letter are two keys, and not Alt with
     * the letter, because tmux and slow links join them.
     */
    private boolean escape(Consumer<InputEvent> events) {
        int next = read(escapeWait);
        if (!opensSequence(next)) {
            events.accept(press(Key.of(Key.Type.ESCAPE)));
            next = next == TerminalInput.SILENCE ? read(SECOND_THOUGHTS) : next;
            if (opensSequence(next) && Character.isLetter(next) && !moreFollows()) {
                events.accept(press(Key.of((char) next)));
                return false;
            }
        }
        if (!opensSequence(next)) {
            unread = next;
        } else if (next == '[') {
            controlSequence().ifPresent(events);
        } else if (next == 'O') {
            sequence().flatMap(sequence -> sequence.afterO(clock.getAsLong())).ifPresent(events);
        } else {
            return skipString();
        }
        return false;
    }

    /** Tells the late start of a sequence from a shortcut that is typed under Caps Lock. */
    private boolean moreFollows() {
        unread = read(QUICKER_THAN_A_FINGER);
        return unread != TerminalInput.SILENCE;
    }

    private static boolean opensSequence(int next) {
        return next == '[' || next == 'O' || (next >= 0 && STRING_OPENERS.indexOf(next) >= 0);
    }

    private Optional<InputEvent> controlSequence() {
        return sequence().flatMap(sequence -> switch (sequence.parameters() + sequence.last()) {
            case "200~" -> Optional.of(markedPaste());
            case "M" -> oldMouseReport();
            // The Linux console's function keys have one more letter.
            case "[" -> sequence().flatMap(functionKey -> Optional.empty());
            default -> sequence.afterBracket(clock.getAsLong());
        });
    }

    /**
     * A terminal that lacks the newer mouse reports sends three characters, counted from the space, and NUL for a cell too
     * far out. Any other control character, or a surrogate pair, cuts the report off, and counts by itself.
     */
    private Optional<InputEvent> oldMouseReport() {
        int[] numbers = new int[3];
        for (int i = 0; i < numbers.length; i++) {
            int next = read(SEQUENCE_TIMEOUT);
            if ((next < ' ' && next != 0) || Character.isSurrogate((char) next)) {
                unread = next;
                return Optional.empty();
            }
            numbers[i] = next - ' ';
        }
        return EscapeSequence.mouse(numbers[0], numbers[1], numbers[2], clock.getAsLong());
    }

    /** Reads to the last character of a sequence. One that cannot be part of it cuts it off, and counts by itself. */
    private Optional<EscapeSequence> sequence() {
        StringBuilder parameters = new StringBuilder();
        int next = read(SEQUENCE_TIMEOUT);
        for (; next >= ' ' && next < DELETE; next = read(SEQUENCE_TIMEOUT)) {
            // rxvt ends a shifted key with a dollar, which by the grammar would go on.
            if (next >= '@' || (next == '$' && parameters.chars().allMatch(Character::isDigit))) {
                return Optional.of(new EscapeSequence(parameters.toString(), (char) next));
            }
            keep(parameters, next);
        }
        unread = next;
        return Optional.empty();
    }

    /** A string ends with a bell, or with Esc and a backslash. Tells whether any other Esc cut it off. */
    private boolean skipString() {
        int next = read(SEQUENCE_TIMEOUT);
        while (next >= ' ') {
            next = read(SEQUENCE_TIMEOUT);
        }
        if (next == ESC) {
            next = read(SEQUENCE_TIMEOUT);
            if (next != '\\') {
                unread = next;
                return true;
            }
        } else if (next != BELL) {
            unread = next;
        }
        return false;
    }

    private InputEvent markedPaste() {
        StringBuilder text = new StringBuilder();
        StringBuilder tail = new StringBuilder();
        for (int next = read(SEQUENCE_TIMEOUT); next >= 0; next = read(SEQUENCE_TIMEOUT)) {
            if (tail.append((char) next).length() > PASTE_END.length()) {
                keep(text, tail.charAt(0));
                tail.deleteCharAt(0);
            }
            if (PASTE_END.contentEquals(tail)) {
                return new InputEvent.Paste(text.toString());
            }
        }
        tail.chars().forEach(character -> keep(text, character));
        return new InputEvent.Paste(text.toString());
    }

    /** A Windows console and some terminals do not mark a paste, but it comes faster than anyone types. */
    private void text(char first, Consumer<InputEvent> events) {
        StringBuilder burst = new StringBuilder();
        int printable = 0;
        int next = first;
        for (; isText(next); next = read(printable < SHORTEST_BURST ? 0 : END_OF_BURST)) {
            keep(burst, next);
            printable += next >= ' ' ? 1 : 0;
        }
        unread = next;
        if (printable >= SHORTEST_BURST) {
            events.accept(new InputEvent.Paste(burst.toString()));
        } else {
            for (int i = 0; i < burst.length(); i++) {
                single(burst.charAt(i)).ifPresent(events);
            }
        }
    }

    private static boolean isText(int next) {
        return next == '\r' || next == '\n' || next == '\t' || (next >= ' ' && !Character.isISOControl(next));
    }

    private Optional<InputEvent> single(char character) {
        return Optional.ofNullable(
                switch (character) {
                    case '\r', '\n' -> press(Key.of(Key.Type.ENTER));
                    case '\t' -> press(Key.of(Key.Type.TAB));
                    case '\b', DELETE -> press(Key.of(Key.Type.BACKSPACE));
                    case 'C' - '@' -> InputEvent.Control.INTERRUPT;
                    case 'L' - '@' -> InputEvent.Control.REDRAW;
                    case 'Z' - '@' -> InputEvent.Control.SUSPEND;
                    default -> Character.isISOControl(character) ? null : press(Key.of(character));
                });
    }

    private InputEvent press(Key key) {
        return new InputEvent.Press(key, clock.getAsLong());
    }

    /** The limit gives way by one, rather than cut a surrogate pair. */
    private static void keep(StringBuilder text, int character) {
        if (text.length() < LONGEST
                || (text.length() == LONGEST && Character.isHighSurrogate(text.charAt(LONGEST - 1)))) {
            text.append((char) character);
        }
    }

    private int read(long millis) {
        int next = unread;
        unread = TerminalInput.SILENCE;
        return next == TerminalInput.SILENCE ? input.read(millis) : next;
    }
}
