package dev.stoa.ui.input;

import static dev.stoa.ui.input.Key.Type.CHARACTER;
import static dev.stoa.ui.input.Key.Type.DOWN;
import static dev.stoa.ui.input.Key.Type.ENTER;
import static dev.stoa.ui.input.Key.Type.ESCAPE;
import static dev.stoa.ui.input.Key.Type.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputDecoderTest {
    private static final long ESCAPE_WAIT = 15;

    /** Characters that come at once, after a silence of so many milliseconds. */
    private record Piece(long silence, String text) {}

    private static final class Link implements TerminalInput {
        private final Deque<Integer> characters = new ArrayDeque<>();
        private final Deque<Long> arrivals = new ArrayDeque<>();
        private long now;

        Link(List<Piece> pieces) {
            long time = 0;
            for (Piece piece : pieces) {
                time += piece.silence();
                for (char character : piece.text().toCharArray()) {
                    characters.add((int) character);
                    arrivals.add(time);
                }
            }
        }

        @Override
        public int read(long millis) {
            if (characters.isEmpty()) {
                return millis == FOR_EVER ? CLOSED : SILENCE;
            }
            if (arrivals.element() - now > millis) {
                now += millis;
                return SILENCE;
            }
            now = arrivals.remove();
            return characters.remove();
        }
    }

    private static List<InputEvent> decode(List<Piece> pieces) {
        List<InputEvent> events = new ArrayList<>();
        new InputDecoder(new Link(pieces), ESCAPE_WAIT, () -> 0).decode(events::add);
        assertThat(events.remove(events.size() - 1)).isEqualTo(InputEvent.Control.CLOSED);
        return events;
    }

    /** A tilde between two spaces stands for a tenth of a second. */
    private static List<InputEvent> decode(String sent) {
        return decode(Stream.of(sent.replace("ESC", "\033").split(" ~ "))
                .map(text -> new Piece(100, text))
                .toList());
    }

    private static InputEvent press(Key.Type type) {
        return new InputEvent.Press(Key.of(type), 0);
    }

    private static InputEvent press(char character) {
        return new InputEvent.Press(Key.of(character), 0);
    }

    @ParameterizedTest
    @CsvSource({
        "ESC[A, UP",
        "ESCOB, DOWN",
        "ESC[1;5C, RIGHT",
        "ESCO2D, LEFT",
        "ESC[H, HOME",
        "ESC[1~, HOME",
        "ESC[7~, HOME",
        "ESCOF, END",
        "ESC[4~, END",
        "ESC[8~, END",
        "ESC[3;2~, DELETE",
        "ESC[5~, PAGE_UP",
        "ESC[6~, PAGE_DOWN",
        "ESCOM, ENTER",
        "ESC, ESCAPE",
        "ESC[ ~ A, UP"
    })
    void knowsTheKeysOfCommonTerminals(String sent, Key.Type type) {
        assertThat(decode(sent)).containsExactly(press(type));
    }

    @ParameterizedTest
    @CsvSource({"v, RIGHT, 6", "x, UP, 8", "q, END, 1", "p, CHARACTER, 0", "u, CHARACTER, 5", "k, CHARACTER, +"})
    void theKeypadMovesAndKnowsItsDigits(char last, Key.Type type, char digit) {
        assertThat(decode("ESCO" + last)).containsExactly(new InputEvent.Press(new Key(type, digit, 0), 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ESC[27;2;13~",
                "ESC[13;2u",
                "ESC[[A",
                "ESC[2$",
                "ESC[?1;2$y",
                "ESC[I",
                "ESC[12;40R",
                "ESCOP",
                "ESC[201~",
                "\u009b15~",
                "ESC]11;rgb:00/00/00\007",
                "ESCP>|tmux 3.3ESC\\",
                "ESC[<0;5;5m",
                "ESC[<2;5;5M",
                "ESC[<32;5;5M",
                "ESC[M#!!",
                "ESC[M \0!",
                "ESC[<0;0;1M",
                "ESC[<0;1;0M",
                "ESC[<0;99999999999;1M"
            })
    void anythingElseIsSwallowedWhole(String sent) {
        assertThat(decode(sent + "y")).containsExactly(press('y'));
    }

    @Test
    void escAndTheKeysRightAfterItStayApart() {
        assertThat(decode("ESCqESCESC[B\nESC"))
                .containsExactly(press(ESCAPE), press('q'), press(ESCAPE), press(DOWN), press(ENTER), press(ESCAPE));
    }

    @Test
    void aCapitalSoonAfterEscIsAShortcut() {
        assertThat(decode("ESC ~ P ~ S ~ ESC ~ O ~ A ~ ESC ~ OA"))
                .containsExactly(
                        press(ESCAPE),
                        press('P'),
                        press('S'),
                        press(ESCAPE),
                        press('O'),
                        press('A'),
                        press(ESCAPE),
                        press(UP));
    }

    @Test
    void aSequenceThatIsCutOffHidesNoCtrlCAndNoLaterKey() {
        assertThat(decode("ESC[1;\003ESC]0;titleESC[A")).containsExactly(InputEvent.Control.INTERRUPT, press(UP));
        assertThat(decode(List.of(new Piece(0, "\033["), new Piece(3000, "A")))).containsExactly(press('A'));
    }

    @Test
    void anOldMouseReportThatIsCutOffIsNoClickAndHidesNoKey() {
        assertThat(decode("ESC[M \003ESC[M !ESC[A")).containsExactly(InputEvent.Control.INTERRUPT, press(UP));
        assertThat(decode("ESC[M !😀ok")).containsExactly(new InputEvent.Paste("😀ok"));
        assertThat(decode(List.of(new Piece(0, "\033[M "), new Piece(3000, "y"))))
                .containsExactly(press('y'));
    }

    @Test
    void anyNumberOfStringsMayCutEachOtherOff() {
        assertThat(decode("ESC]".repeat(100_000) + "ESC[A")).containsExactly(press(UP));
    }

    @Test
    void readsTheMouseInBothEncodings() {
        assertThat(decode("ESC[<0;12;3MESC[<0;12;3mESC[<64;1;1MESC[<81;300;2MESC[M !#"))
                .containsExactly(
                        new InputEvent.Mouse(InputEvent.Gesture.CLICK, 11, 2, 0),
                                new InputEvent.Mouse(InputEvent.Gesture.WHEEL_UP, 0, 0, 0),
                        new InputEvent.Mouse(InputEvent.Gesture.WHEEL_DOWN, 299, 1, 0),
                                new InputEvent.Mouse(InputEvent.Gesture.CLICK, 0, 2, 0));
    }

    @Test
    void aPasteIsTextWhetherOrNotItIsMarked() {
        assertThat(decode("ESC[200~d ~ yESC[A\003\rESC[201~q"))
                .containsExactly(new InputEvent.Paste("dy\033[A\003\r"), press('q'));
        assertThat(decode("saved my\rday\r ~ q")).containsExactly(new InputEvent.Paste("saved my\rday\r"), press('q'));
        assertThat(decode("s ~ a ~ v ~ 1\r"))
                .containsExactly(press('s'), press('a'), press('v'), press('1'), press(ENTER));
    }

    @Test
    void aHugePasteIsCutAndStillEnds() {
        assertThat(decode("ESC[200~" + "y".repeat(100_000) + "ESC[201~q"))
                .containsExactly(new InputEvent.Paste("y".repeat(4096)), press('q'));
    }

    @Test
    void aPasteIsCutAfterAWholeCharacterEvenIfItNeverEnds() {
        String kept = "y".repeat(4095) + "😀";

        assertThat(decode("ESC[200~" + kept + "😀".repeat(9))).containsExactly(new InputEvent.Paste(kept));
        assertThat(decode(kept + "😀")).containsExactly(new InputEvent.Paste(kept));
    }

    /** Only an Esc that waits alone for longer than {@code ESCAPE_WAIT} is taken for the key, as it has to be. */
    @Property(seed = "12", tries = 3000)
    void noSequenceLeaksAKeyHoweverItIsSplit(@ForAll long seed) {
        Random random = new Random(seed);
        List<Piece> pieces = new ArrayList<>();
        List<InputEvent> expected = new ArrayList<>();
        for (int count = 1 + random.nextInt(4); count > 0; count--) {
            String sequence = anySequence(random);
            List<InputEvent> whole = decode(List.of(new Piece(0, sequence)));
            assertThat(whole).hasSizeLessThan(2).doesNotContain(press(ESCAPE));
            assertThat(whole)
                    .noneMatch(event -> event instanceof InputEvent.Press press
                            && press.key().is(CHARACTER)
                            && !sequence.startsWith("\033O"));
            for (int i = 0; i < sequence.length(); i++) {
                long silence = random.nextBoolean() ? 0 : random.nextInt(longestSilence(sequence, i, pieces));
                pieces.add(new Piece(silence, sequence.substring(i, i + 1)));
                if (i == 1 && silence > ESCAPE_WAIT) {
                    expected.add(press(ESCAPE));
                }
            }
            expected.addAll(whole);
        }
        pieces.add(new Piece(0, "y"));
        expected.add(press('y'));

        assertThat(decode(pieces)).isEqualTo(expected);
    }

    /** After a late Esc, a capital with nothing close behind it is taken for a shortcut. */
    private static int longestSilence(String sequence, int before, List<Piece> sent) {
        boolean lateCapital = before == 2
                && Character.isLetter(sequence.charAt(1))
                && sent.get(sent.size() - 1).silence() > ESCAPE_WAIT;
        return lateCapital ? 80 : before > 1 ? 2000 : 500;
    }

    private static String anySequence(Random random) {
        String last = some(random, 1, '@', '~');
        return "\033"
                + switch (random.nextInt(6)) {
                    case 0 -> "O" + some(random, random.nextInt(2), '0', '9') + last;
                    case 1 ->
                        "]P_^X".charAt(random.nextInt(5))
                                + some(random, random.nextInt(20), ' ', '~')
                                + (random.nextBoolean() ? "\007" : "\033\\");
                    case 2 -> "[200~" + some(random, random.nextInt(20), '\0', '~') + "\033[201~";
                    case 3 -> "[M" + some(random, 3, ' ', '~');
                    case 4 -> "[<" + random.nextInt(70) + ";" + random.nextInt(300) + ";" + random.nextInt(99) + "M";
                    default ->
                        "[" + some(random, 1 + random.nextInt(8), '0', '?') + some(random, random.nextInt(2), '%', '/')
                                + last;
                };
    }

    private static String some(Random random, int count, char from, char to) {
        return random.ints(count, from, to + 1).mapToObj(Character::toString).collect(Collectors.joining());
    }
}
