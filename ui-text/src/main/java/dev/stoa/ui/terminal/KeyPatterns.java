package dev.stoa.ui.terminal;

import com.googlecode.lanterna.input.BasicCharacterPattern;
import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.CtrlAndCharacterPattern;
import com.googlecode.lanterna.input.EscapeSequenceCharacterPattern;
import com.googlecode.lanterna.input.KeyDecodingProfile;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.NormalCharacterPattern;
import java.util.Collection;
import java.util.List;

/** Lanterna's keys without Alt, so that Esc and a quick next key stay two keys. */
final class KeyPatterns implements KeyDecodingProfile {
    @Override
    public Collection<CharacterPattern> getPatterns() {
        return List.of(
                new NormalCharacterPattern(),
                new CtrlAndCharacterPattern(),
                new Sequences(),
                new BasicCharacterPattern(new KeyStroke(KeyType.Escape), '\033'),
                new BasicCharacterPattern(new KeyStroke(KeyType.Tab), '\t'),
                new BasicCharacterPattern(new KeyStroke(KeyType.Enter), '\n'),
                new BasicCharacterPattern(new KeyStroke(KeyType.Enter), '\r'),
                new BasicCharacterPattern(new KeyStroke(KeyType.Backspace), '\177'),
                new BasicCharacterPattern(new KeyStroke(KeyType.Backspace), '\b'));
    }

    /** Swallows an unknown sequence whole; its digits and letters would otherwise be taken for choices. */
    private static final class Sequences extends EscapeSequenceCharacterPattern {
        Sequences() {
            useEscEsc = false;
        }

        @Override
        protected KeyStroke getKeyStrokeRaw(char first, int number, int modifiers, char last, boolean escaped) {
            KeyStroke known = super.getKeyStrokeRaw(first, number, modifiers, last, escaped);
            return known == null ? new KeyStroke(KeyType.Unknown) : known;
        }
    }
}
