package dev.stoa.ui.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.input.InputDecoder;
import com.googlecode.lanterna.input.KeyType;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyDecodingTest {
    /** Hands out each piece only after it has been asked for in vain a few times, as a slow link does. */
    private static final class SlowLink extends InputStream {
        private final Deque<String> pieces;
        private int asked;

        SlowLink(String... pieces) {
            this.pieces = new ArrayDeque<>(List.of(pieces));
        }

        @Override
        public int available() {
            return pieces.isEmpty() || ++asked < 6 ? 0 : 1;
        }

        @Override
        public int read() {
            throw new UnsupportedOperationException();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            if (pieces.isEmpty()) {
                return -1;
            }
            asked = 0;
            byte[] piece = pieces.remove().getBytes(StandardCharsets.UTF_8);
            System.arraycopy(piece, 0, buffer, offset, piece.length);
            return piece.length;
        }
    }

    private static List<KeyType> keys(int patience, String... pieces) throws IOException {
        InputDecoder decoder = new InputDecoder(
                new InputStreamReader(new EscapeSequenceInput(new SlowLink(pieces), patience), StandardCharsets.UTF_8));
        decoder.addProfile(new KeyPatterns());
        List<KeyType> keys = new ArrayList<>();
        for (KeyType key = decoder.getNextCharacter(true).getKeyType();
                key != KeyType.EOF;
                key = decoder.getNextCharacter(true).getKeyType()) {
            keys.add(key);
        }
        return keys;
    }

    @Test
    void anArrowThatComesInPiecesIsOneKey() throws IOException {
        assertThat(keys(5000, "\033", "[", "A")).containsExactly(KeyType.ArrowUp);
    }

    @Test
    void escAndTheKeysRightAfterItStayApart() throws IOException {
        assertThat(keys(1, "\033q\033\033[B\n\033"))
                .containsExactly(
                        KeyType.Escape,
                        KeyType.Character,
                        KeyType.Escape,
                        KeyType.ArrowDown,
                        KeyType.Enter,
                        KeyType.Escape);
    }

    @Test
    void anUnknownSequenceTypesNoDigits() throws IOException {
        assertThat(keys(1, "\033[200~")).containsExactly(KeyType.Unknown);
    }
}
