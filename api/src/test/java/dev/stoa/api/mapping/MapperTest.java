package dev.stoa.api.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import dev.stoa.api.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MapperTest {
    enum Grip {
        ONE_HAND,
        TWO_HANDS
    }

    sealed interface Trick {}

    record DrainMagic(@Range(min = 1, max = 9) int amount) implements Trick {}

    record Combo(List<Trick> tricks) implements Trick {}

    record Blade(
            @Size(min = 1, max = 10) String name,
            @Default("one-hand") Grip grip,
            Optional<Trick> trick,
            @Ref(Blade.class) Map<String, Long> parts) {}

    record Span2(int low, int high) {
        Span2 {
            if (low > high) {
                throw new IllegalArgumentException("low is above high.");
            }
        }
    }

    record Packed(byte[] bytes, double weight, boolean worn) {}

    record Unordered(Set<String> names) {}

    private static Value fields(Object... pairs) {
        Map<String, Value> fields = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            Object value = pairs[i + 1];
            fields.put(
                    (String) pairs[i],
                    value instanceof Value tree
                            ? tree
                            : value instanceof Integer number
                                    ? new Value.Whole(number)
                                    : new Value.Chars((String) value));
        }
        return new Value.Fields(fields);
    }

    @Test
    void namesAreWrittenAsPacksWriteThem() {
        Blade blade = new Blade("Edge", Grip.TWO_HANDS, Optional.of(new DrainMagic(3)), Map.of());
        assertThat(Mapper.write(blade))
                .isEqualTo(fields(
                        "name",
                        "Edge",
                        "grip",
                        "two-hands",
                        "trick",
                        fields("type", "drain-magic", "amount", 3),
                        "parts",
                        fields()));
    }

    @Test
    void nestedSealedRecordsComeBack() {
        Trick trick = new Combo(List.of(new DrainMagic(1), new Combo(List.of())));
        Blade blade = new Blade("Edge", Grip.ONE_HAND, Optional.of(trick), Map.of("hilt", Long.MIN_VALUE));
        assertThat(Mapper.read(Mapper.write(blade), Blade.class)).isEqualTo(blade);
    }

    @Test
    void bytesAreCopied() {
        byte[] bytes = {1, 2};
        Value written = Mapper.write(new Packed(bytes, 0.5, true));
        bytes[0] = 9;
        assertThat(Mapper.read(written, Packed.class))
                .usingRecursiveComparison()
                .isEqualTo(new Packed(new byte[] {1, 2}, 0.5, true));
    }

    @Test
    void whatIsLeftOutGetsItsDefault() {
        assertThat(Mapper.read(fields("name", "Edge"), Blade.class))
                .isEqualTo(new Blade("Edge", Grip.ONE_HAND, Optional.empty(), Map.of()));
    }

    @Test
    void everyMismatchIsFoundWithItsPath() {
        Value value = fields("nmae", "Edge", "grip", "two-hand", "trick", fields("type", "drain-magic", "amount", 10));
        assertThat(Mapper.inspect(value, Blade.class).mismatches())
                .containsExactly(
                        new Reading.Mismatch(List.of("nmae"), true, "There is no field 'nmae'; did you mean 'name'?"),
                        new Reading.Mismatch(
                                List.of("grip"),
                                false,
                                "'grip' cannot be 'two-hand'; did you mean 'two-hands'? Choose from one-hand, two-hands."),
                        new Reading.Mismatch(
                                List.of("trick", "amount"),
                                false,
                                "'amount' must be a whole number from 1 to 9, not 10."));
    }

    @Test
    void aFieldLikeNoOtherIsAnsweredWithAllOfThem() {
        record Wide(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j) {}

        assertThat(Mapper.inspect(fields("colour", 1), Wide.class).mismatches())
                .map(Reading.Mismatch::message)
                .contains("There is no field 'colour'; choose from a, b, c, d, e, f, g, h, i, j.");
    }

    @Test
    void referencesAreListed() {
        assertThat(Mapper.inspect(fields("name", "Edge", "parts", fields("hilt", 1)), Blade.class)
                        .references())
                .containsExactly(new Reading.Reference(List.of("parts", "hilt"), Blade.class, "hilt"));
    }

    @Test
    void aConstructorsRefusalIsAMismatch() {
        assertThatThrownBy(() -> Mapper.read(fields("low", 2, "high", 1), Span2.class))
                .hasMessage("low is above high.");
    }

    @Test
    void aMissingFieldSaysWhatItTakes() {
        assertThatThrownBy(() -> Mapper.read(fields("low", 2), Span2.class))
                .hasMessage("The field 'high' is missing; it takes a whole number.");
    }

    @Test
    void aTypeThatCannotBeStoredIsNamed() {
        assertThatThrownBy(() -> Mapper.write(new Unordered(Set.of())))
                .hasMessageStartingWith("Unordered.names: java.util.Set<java.lang.String> cannot be stored");
    }

    record Grown(
            int round,
            @OmitEmpty List<String> relics,
            @OmitEmpty @Default("3") int lives,
            List<String> old) {}

    record Unsaid(@OmitEmpty int lives) {}

    record Agreed(@Default("yes") boolean open) {}

    record Halved(@Default("1.5") int size) {}

    record Spelt(
            @Default("TRUE") boolean open, @Default("no") boolean lit) {}

    @Test
    void onlyAMarkedFieldIsLeftOutWhileItIsEmpty() {
        Grown empty = new Grown(1, List.of(), 3, List.of());
        Grown used = new Grown(1, List.of("lamp"), 0, List.of());
        assertThat(Mapper.write(empty).byName()).containsOnlyKeys("round", "old");
        assertThat(Mapper.write(used).byName()).containsOnlyKeys("round", "relics", "lives", "old");
        assertThat(Mapper.read(Mapper.write(empty), Grown.class)).isEqualTo(empty);
        assertThat(Mapper.read(Mapper.write(used), Grown.class)).isEqualTo(used);
    }

    @Test
    void anAnnotationThatCannotMeanWhatItSaysIsRefused() {
        assertThatThrownBy(() -> Mapper.write(new Unsaid(1))).hasMessageStartingWith("Unsaid.lives: @OmitEmpty needs");
        assertThatThrownBy(() -> Mapper.write(new Agreed(true)))
                .hasMessage("Agreed.open: @Default(\"yes\") must be true or false.");
        assertThatThrownBy(() -> Mapper.write(new Halved(1)))
                .hasMessage("Halved.size: @Default(\"1.5\") must be a whole number.");
        assertThat(Mapper.read(new Value.Fields(Map.of()), Spelt.class)).isEqualTo(new Spelt(true, false));
    }

    record Overdrawn(
            @Default("500") @Range(min = 1, max = 100) int size) {}

    @Test
    void aDefaultOutOfRangeIsBlamedOnTheMode() {
        assertThatThrownBy(() -> Mapper.read(new Value.Fields(Map.of()), Overdrawn.class))
                .hasMessageContaining("The mode's @Default for 'size' must be a whole number from 1 to 100");
    }
}
