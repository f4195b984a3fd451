package dev.stoa.rpg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Flaw;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.effects.Drain;
import dev.stoa.rpg.effects.Heal;
import dev.stoa.rpg.effects.Status;
import dev.stoa.rpg.effects.Summon;
import dev.stoa.rpg.spi.Effect;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class UselessEffectsTest {
    private static List<String> notesOn(Moment when, Effect... effects) {
        Perk perk = new Perk(
                "odd",
                "Odd",
                "",
                List.of(),
                1,
                1,
                Map.of(),
                0,
                when,
                List.of(effects),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
        return new RpgMode()
                .audit(Sample.CONDITIONS.with(perk)).stream().map(Flaw::message).toList();
    }

    @Test
    void aPerkThatCanDoNothing() {
        assertThat(notesOn(
                        Moment.ATTACK,
                        new Drain(Effect.Aim.TARGET, 5),
                        new Drain(Effect.Aim.SELF, 5),
                        new Summon("rat"),
                        new Status(Effect.Aim.SELF, "empowered", 0, 1, 0)))
                .containsExactly(
                        "Effect 1 of 'odd' can do nothing: it reaches monsters, which have no magic to drain.",
                        "Effect 3 of 'odd' can do nothing: only a monster can summon.",
                        "Effect 4 of 'odd' can do nothing: 'empowered' needs an amount above 0.");
        assertThat(notesOn(Moment.VICTORY, Damage.PLAIN, new Heal(Effect.Aim.SELF, 5)))
                .singleElement()
                .asString()
                .contains("Effect 1", "after a victory");
        assertThat(notesOn(Moment.START)).singleElement().asString().contains("gives nothing");
    }
}
