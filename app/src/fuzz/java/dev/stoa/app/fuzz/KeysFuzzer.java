package dev.stoa.app.fuzz;

import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;

/** An input is what a terminal sends. The eight bytes that UTF-8 never has, from 0xf8, are pauses and a repeat. */
public final class KeysFuzzer {
    private static final int FIRST_PAUSE = 0xf8;

    /** In milliseconds, on both sides of each of the decoder's limits. */
    private static final long[] PAUSES = {1, 16, 51, 81, 400, 600, 2100};

    private static final long PATIENCE = 2000;
    private static final long MINUTE = 60_000;
    private static final int REPEATS = 200;
    private static final int LONGEST_PASTE = 4096;
    private static final String PASTE_START = "\033[200~";
    private static final String PASTE_END = "\033[201~";
    private static final Bench BENCH = new Bench();

    private KeysFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        List<String> seeds = List.of(
                "\033[A\033OB\033[1;5C\033[3~\033[[A\033[2$\033Op",
                "\033[<0;12;3M\033[<64;1;1m\033[M !#",
                PASTE_START + "a\r😀" + PASTE_END,
                "\033]11;rgb\007\033P>|tmux\033\\\u009b15~",
                "quit\r\003\t\177Ω😀");
        for (int i = 0; i < seeds.size(); i++) {
            BENCH.seed("keys-" + i, seeds.get(i).getBytes(StandardCharsets.UTF_8));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        StringBuilder text = new StringBuilder();
        Map<Integer, Long> pauses = new HashMap<>();
        for (int start = 0, end = 0; end <= input.length; end++) {
            int code = end == input.length ? 0 : (input[end] & 0xff) - FIRST_PAUSE;
            if (code >= 0) {
                String piece = new String(input, start, end - start, StandardCharsets.UTF_8);
                boolean repeats = code == PAUSES.length && text.length() + REPEATS * piece.length() < 2 * LONGEST_PASTE;
                text.append(piece.repeat(repeats ? REPEATS : 1));
                pauses.put(text.length(), code < PAUSES.length ? PAUSES[code] : 0);
                start = end + 1;
            }
        }
        long[] silences = new long[text.length() + 1];
        pauses.forEach((index, millis) -> silences[index] = millis);
        String sent = text.toString();
        checkEvents(sent, index -> silences[index]);
        if (sent.length() <= LONGEST_PASTE) {
            checkSplitting(sent, index -> silences[index]);
        }
    }

    private static void checkEvents(String sent, IntToLongFunction silences) {
        List<InputEvent> events = ScriptedTerminal.decode(
                sent + "y", index -> index == sent.length() ? MINUTE : silences.applyAsLong(index));
        Bench.require(events.lastIndexOf(press('y')) == events.size() - 1, "a key after a long silence is lost");
        Bench.require(
                sent.contains("200~")
                        || events.stream()
                                        .filter(InputEvent.Control.INTERRUPT::equals)
                                        .count()
                                == sent.chars().filter(unit -> unit == '\003').count(),
                "a Ctrl-C outside a paste is lost");
        for (InputEvent event : events) {
            if (event instanceof InputEvent.Press press && press.key().types()) {
                Bench.require(!Character.isISOControl(press.key().character()), "a control character is typed");
            } else if (event instanceof InputEvent.Mouse mouse) {
                Bench.require(mouse.x() >= 0 && mouse.y() >= 0, "the mouse is off the screen");
            } else if (event instanceof InputEvent.Paste paste) {
                Bench.require(paste.text().length() <= LONGEST_PASTE + 1, "a paste is too long");
                Bench.require(
                        StandardCharsets.UTF_8.newEncoder().canEncode(paste.text()), "a paste has half a character");
            }
        }
    }

    private static void checkSplitting(String sent, IntToLongFunction silences) {
        List<InputEvent> atOnce = asKeys(ScriptedTerminal.decode(sent, index -> 0));
        List<InputEvent> split = asKeys(ScriptedTerminal.decode(
                sent, index -> Math.min(silences.applyAsLong(index), ScriptedTerminal.ESCAPE_WAIT)));
        Bench.require(atOnce.equals(split), "short pauses change the meaning");
        Bench.require(
                sent.chars().anyMatch(Character::isISOControl)
                        || asKeys(ScriptedTerminal.decode(sent, silences))
                                .equals(asKeys(List.of(new InputEvent.Paste(sent)))),
                "plain text is changed");
        List<InputEvent> pasted = ScriptedTerminal.decode(
                PASTE_START + sent + PASTE_END,
                index -> index < PASTE_START.length() || index > PASTE_START.length() + sent.length()
                        ? 0
                        : Math.min(silences.applyAsLong(index - PASTE_START.length()), PATIENCE));
        Bench.require(
                sent.contains(PASTE_END) || pasted.equals(List.of(new InputEvent.Paste(sent))),
                "a marked paste is changed");
    }

    /** Only speed tells typing from an unmarked paste, so the two count as the same. */
    private static List<InputEvent> asKeys(List<InputEvent> events) {
        List<InputEvent> keys = new ArrayList<>();
        for (InputEvent event : events) {
            if (event instanceof InputEvent.Paste paste) {
                paste.text().chars().forEach(unit -> keys.add(press((char) unit)));
            } else {
                keys.add(event);
            }
        }
        return keys;
    }

    private static InputEvent press(char character) {
        return new InputEvent.Press(
                switch (character) {
                    case '\r', '\n' -> Key.of(Key.Type.ENTER);
                    case '\t' -> Key.of(Key.Type.TAB);
                    default -> Key.of(character);
                },
                0);
    }
}
