package dev.stoa.data.store;

import dev.stoa.api.value.Value;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.TreeMap;

/**
 * The first 64 bits of a SHA-256 over a value tree, in hexadecimal. Recordings depend on the encoding, so it is fixed.
 * It takes fields in the order of their names, so neither a map's order nor a file's layout counts.
 */
public final class Digest {
    private static final int KEPT_BYTES = 8;

    private final MessageDigest sha;

    /** A tree is mostly small values, and each call of the hash has a cost of its own. */
    private final ByteBuffer waiting = ByteBuffer.allocate(1024);

    private Digest() {
        try {
            sha = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256.", e);
        }
    }

    public static String of(Value... values) {
        Digest digest = new Digest();
        for (Value value : values) {
            digest.add(value);
        }
        digest.flush();
        return HexFormat.of().formatHex(digest.sha.digest(), 0, KEPT_BYTES);
    }

    private void add(Value value) {
        if (value instanceof Value.Fields fields) {
            add('{', fields.byName().size());
            new TreeMap<>(fields.byName()).forEach((name, field) -> {
                add(name);
                add(field);
            });
        } else if (value instanceof Value.Items items) {
            add('[', items.values().size());
            items.values().forEach(this::add);
        } else if (value instanceof Value.Whole whole) {
            add('i', whole.value());
        } else if (value instanceof Value.Decimal decimal) {
            add('d', Double.doubleToLongBits(decimal.value()));
        } else if (value instanceof Value.Flag flag) {
            add('f', flag.value() ? 1 : 0);
        } else if (value instanceof Value.Chars chars) {
            add(chars.value());
        } else if (value instanceof Value.Bytes bytes) {
            add('b', bytes.buffer().remaining());
            flush();
            sha.update(bytes.buffer());
        }
    }

    private void add(String text) {
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        add('s', utf8.length);
        if (utf8.length <= waiting.remaining()) {
            waiting.put(utf8);
        } else {
            flush();
            sha.update(utf8);
        }
    }

    private void add(char tag, long number) {
        if (waiting.remaining() < 1 + Long.BYTES) {
            flush();
        }
        waiting.put((byte) tag).putLong(number);
    }

    private void flush() {
        sha.update(waiting.flip());
        waiting.clear();
    }
}
