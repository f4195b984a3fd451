package dev.stoa.data.text;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Tells from a file's bytes how its editor encoded it. */
public final class Encodings {
    private static final int SAMPLE_BYTES = 400;
    private static final char BYTE_ORDER_MARK = 0xfeff;
    private static final char DOS_END_OF_FILE = 0x1a;

    private Encodings() {}

    /** Reads UTF-8, UTF-16 or UTF-32, with or without a byte order mark, and failing those Windows-1252. */
    public static String decode(byte[] bytes) {
        String text = wide(bytes).map(charset -> new String(bytes, charset)).orElseGet(() -> narrow(bytes));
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

    private static Optional<Charset> wide(byte[] bytes) {
        if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff)) {
            return Optional.of(Charset.forName("UTF-32"));
        }
        if (startsWith(bytes, 0xff, 0xfe) || startsWith(bytes, 0xfe, 0xff)) {
            return Optional.of(StandardCharsets.UTF_16);
        }
        // Without a mark, UTF-16 shows in the zero halves of its digits, blanks and punctuation.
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

    private static String narrow(byte[] bytes) {
        int start = startsWith(bytes, 0xef, 0xbb, 0xbf) ? 3 : 0;
        int length = bytes.length - start;
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes, start, length))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, start, length, Charset.forName("windows-1252"));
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
