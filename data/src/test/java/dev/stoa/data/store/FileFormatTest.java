package dev.stoa.data.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
import dev.stoa.data.json.ObjectBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class FileFormatTest {
    private static final Path FILE = Path.of("game.json");

    private record Note(int format, String text) {}

    private static UnaryOperator<Value.Fields> appending(String word) {
        return old -> {
            Note note = Mapper.read(old, Note.class);
            return Mapper.write(new Note(note.format() + 1, note.text() + word));
        };
    }

    private final FileFormat format = new FileFormat("note", List.of(appending(" two"), appending(" three")));

    @Test
    void anOldFileGoesThroughEachLaterMigration() throws StoreException {
        assertThat(format.read(Mapper.write(new Note(1, "one")), Note.class, FILE))
                .isEqualTo(new Note(3, "one two three"));
        assertThat(format.read(Mapper.write(new Note(2, "two")), Note.class, FILE))
                .isEqualTo(new Note(3, "two three"));
    }

    @Test
    void aNewerFileIsRefusedButNotCalledDamaged() {
        assertThatThrownBy(() -> format.read(Mapper.write(new Note(4, "")), Note.class, FILE))
                .hasMessage(
                        "game.json is a note from a newer Stoa (format 4, where this one reads up to 3); update Stoa to open it.")
                .isInstanceOfSatisfying(
                        StoreException.class, e -> assertThat(e.isDamage()).isFalse());
    }

    @Test
    void aDigestIgnoresOrderButNotStructure() {
        assertThat(Digest.of(new ObjectBuilder().with("a", 1).with("b", 2).value()))
                .isEqualTo(
                        Digest.of(new ObjectBuilder().with("b", 2).with("a", 1).value()));
        assertThat(Digest.of(new Value.Chars("ab"), new Value.Chars("c")))
                .isNotEqualTo(Digest.of(new Value.Chars("a"), new Value.Chars("bc")));
    }
}
