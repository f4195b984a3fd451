package dev.stoa.data.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells from a file's bytes how its editor encoded it. */
public final class Encodings {
    private static final String WESTERN = "windows-1252";

    /** Greek, Cyrillic and Central European. */
    private static final List<String> OTHER_CODE_PAGES = List.of("windows-1253", "windows-1251", "windows-1250");

    private static final int LONGEST_SAMPLE = 12;
    private static final int SAMPLE_BYTES = 400;
    private static final char BYTE_ORDER_MARK = 0xfeff;
    private static final char DOS_END_OF_FILE = 0x1a;

    private Encodings() {}

    /**
     * A file's text.
     *
     * @param guess if the encoding had to be guessed: what the guess gives, and what others would
     */
    public record Decoded(String text, Optional<String> guess) {}

    /** Reads UTF-8, UTF-16 or UTF-32, with or without a byte order mark, and failing those guesses Windows-1252. */
    public static Decoded decode(byte[] bytes) {
        Optional<String> unicode = marked(bytes)
                .or(() -> wide(bytes))
                .map(charset -> new String(bytes, charset))
                .or(() -> strictly(bytes, StandardCharsets.UTF_8));
        if (unicode.isPresent()) {
            return new Decoded(trimmed(unicode.get()), Optional.empty());
        }
        int start = hasUtf8Mark(bytes) ? 3 : 0;
        String text = new String(bytes, start, bytes.length - start, Charset.forName(WESTERN));
        return new Decoded(trimmed(text), Optional.of(explainGuess(bytes, start)));
    }

    /** Reads the given encoding, unless the bytes show that they are Unicode, as some files of a folder may be. */
    public static Decoded decode(byte[] bytes, Charset given) throws IOException {
        String text = marked(bytes)
                .map(charset -> new String(bytes, charset))
                .or(() -> strictly(bytes, StandardCharsets.UTF_8).filter(utf8 -> utf8.length() < bytes.length))
                .or(() -> strictly(bytes, given))
                .orElseThrow(() -> new IOException("it is not in the encoding " + given));
        return new Decoded(trimmed(text), Optional.empty());
    }

    /** A few words are too few to tell code pages apart, so the user is shown one word in each. */
    private static String explainGuess(byte[] bytes, int start) {
        int first = IntStream.range(start, bytes.length)
                .filter(i -> bytes[i] < 0)
                .findFirst()
                .orElse(start);
        int from = first;
        int to = first;
        while (from > start && first - from < LONGEST_SAMPLE && inWord(bytes[from - 1])) {
            from--;
        }
        while (to < bytes.length && to - first < LONGEST_SAMPLE && inWord(bytes[to])) {
            to++;
        }
        byte[] word = Arrays.copyOfRange(bytes, from, to);
        String western = new String(word, Charset.forName(WESTERN));
        String others = OTHER_CODE_PAGES.stream()
                .flatMap(name -> strictly(word, Charset.forName(name))
                        .filter(text -> !text.equals(western))
                        .map(text -> Problem.quote(text) + " in " + name)
                        .stream())
                .collect(Collectors.joining(", "));
        return "not UTF-8, so it is read as " + WESTERN + ", which gives " + Problem.quote(western)
                + (others.isEmpty() ? "" : " (" + others + ")");
    }

    private static boolean inWord(byte unit) {
        return unit < 0 || Character.isLetter(unit);
    }

    private static String trimmed(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && text.charAt(start) == BYTE_ORDER_MARK) {
            start++;
        }
        if (start < end && text.charAt(end - 1) == DOS_END_OF_FILE) {
            end--;
        }
        return text.substring(start, end);
    }

    private static Optional<Charset> marked(byte[] bytes) {
        if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff)) {
            return Optional.of(Charset.forName("UTF-32"));
        }
        return startsWith(bytes, 0xff, 0xfe) || startsWith(bytes, 0xfe, 0xff)
                ? Optional.of(StandardCharsets.UTF_16)
                : Optional.empty();
    }

    /** Without a mark, UTF-16 shows in the zero halves of its digits, blanks and punctuation. */
    private static Optional<Charset> wide(byte[] bytes) {
        int sample = Math.min(bytes.length, SAMPLE_BYTES);
        int[] zeros = new int[2];
        for (int i = 0; i < sample; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        if (Math.abs(zeros[0] - zeros[1]) <= sample / 8) {
            return Optional.empty();
        }
        return Optional.of(zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
    }

    private static boolean hasUtf8Mark(byte[] bytes) {
        return startsWith(bytes, 0xef, 0xbb, 0xbf);
    }

    private static Optional<String> strictly(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException otherEncoding) {
            return Optional.empty();
        }
    }

    private static boolean startsWith(byte[] bytes, int... mark) {
        for (int i = 0; i < mark.length; i++) {
            if (i >= bytes.length || bytes[i] != (byte) mark[i]) {
                return false;
            }
        }
        return true;
    }
}
