package dev.stoa.rpg.view;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.rpg.content.Spell;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class SpellComparisonTest {
    private static final Spell SLEET = spell("Sleet", 340, 60, 310);

    private static Spell spell(String name, int cost, int least, int most) {
        return a(Spell.class, name.toLowerCase(Locale.ROOT))
                .with(Spell::name, name)
                .with(Spell::element, "ice")
                .with(Spell::cost, cost)
                .with(Spell::minDamage, least)
                .with(Spell::maxDamage, most)
                .build();
    }

    private static String besideSleet(Spell spell) {
        return SpellComparison.of(spell, List.of(SLEET, spell)).plain();
    }

    @Test
    void aDearerSpellSaysWhatItIsBetterAt() {
        assertThat(besideSleet(spell("Rime", 480, 55, 315))).isEqualTo("Over Sleet: +5 damage at high dexterity");
    }

    @Test
    void oneThatIsBetterAtNothingSaysSo() {
        assertThat(besideSleet(spell("Slush", 480, 55, 300))).isEqualTo("Sleet is cheaper, and no worse");
    }

    @Test
    void aCheaperOrPlainlyStrongerSpellNeedsNoComparison() {
        assertThat(besideSleet(spell("Hail", 200, 55, 300))).isEmpty();
        assertThat(besideSleet(spell("Gale", 900, 100, 600))).isEmpty();
    }
}
