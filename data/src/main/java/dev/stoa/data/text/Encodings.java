package dev.stoa.data.text;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Turns the bytes of a file into text. */
public final class Encodings {
    /** What a file that is not Unicode is read as. */
    public static final Charset FALLBACK = Charset.forName("windows-1252");

    private static final int SAMPLE_BYTES = 400;
    private static final String DOS_END_OF_FILE = "\032";

    private Encodings() {}

    /** A file's text, and whether it was read as the {@link #FALLBACK}. */
    public record Decoded(String text, boolean guessed) {}

    /** Reads a file that Stoa wrote: UTF-8, or the encoding that a byte order mark names if a tool has saved it again. */
    public static BufferedReader reader(InputStream bytes) throws IOException {
        BOMInputStream in = withoutMark(new BufferedInputStream(bytes));
        return new BufferedReader(new InputStreamReader(in, charsetOf(in)));
    }

    /** Reads a pack's file or a table. Released ones may be UTF-16 without a byte order mark, or Windows-1252. */
    public static Decoded decode(byte[] bytes) throws IOException {
        try (BOMInputStream in = withoutMark(new ByteArrayInputStream(bytes))) {
            Charset charset = in.hasBOM() ? charsetOf(in) : unmarked(bytes);
            byte[] body = in.readAllBytes();
            boolean guessed = charset.equals(StandardCharsets.UTF_8)
                    && strictly(body, charset).isEmpty();
            return new Decoded(trimmed(new String(body, guessed ? FALLBACK : charset)), guessed);
        }
    }

    /** Reads the given encoding, unless the bytes are plainly Unicode, as some files of a folder may be. */
    public static Decoded decode(byte[] bytes, Charset given) throws IOException {
        boolean wide = !charsetOf(withoutMark(new ByteArrayInputStream(bytes))).equals(StandardCharsets.UTF_8);
        if (wide
                || strictly(bytes, StandardCharsets.UTF_8)
                        .filter(text -> text.length() < bytes.length)
                        .isPresent()) {
            return decode(bytes);
        }
        return new Decoded(
                trimmed(strictly(bytes, given)
                        .orElseThrow(() -> new IOException("it is not in the encoding " + given))),
                false);
    }

    private static BOMInputStream withoutMark(InputStream bytes) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
    }

    private static Charset charsetOf(BOMInputStream in) throws IOException {
        return in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : StandardCharsets.UTF_8;
    }

    /** Without a mark, UTF-16 shows in the zero halves of its digits, blanks and punctuation. */
    private static Charset unmarked(byte[] bytes) {
        int sample = Math.min(bytes.length, SAMPLE_BYTES);
        int[] zeros = new int[2];
        for (int i = 0; i < sample; i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        if (Math.abs(zeros[0] - zeros[1]) <= sample / 8) {
            return StandardCharsets.UTF_8;
        }
        return zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
    }

    /** Drops the extra marks of a file that was converted twice, and the end-of-file character that old tools add. */
    private static String trimmed(String text) {
        int start = (int)
                text.chars().takeWhile(unit -> unit == ByteOrderMark.UTF_BOM).count();
        return text.substring(start, text.length() - (text.endsWith(DOS_END_OF_FILE) ? 1 : 0));
    }

    private static Optional<String> strictly(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException otherEncoding) {
            return Optional.empty();
        }
    }
}
