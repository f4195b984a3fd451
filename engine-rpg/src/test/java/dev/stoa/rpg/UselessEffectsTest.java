package dev.stoa.rpg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Perk;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UselessEffectsTest {
    private static List<String> notesOn(Perk.Trigger when, Effect... effects) {
        Perk perk = new Perk("odd", "Odd", "", List.of(), 1, 1, Map.of(), 0, when, List.of(effects));
        return new RpgMode().notes(Content.of(perk)).stream().map(Flaw::message).toList();
    }

    @Test
    void aPerkThatCanDoNothing() {
        assertThat(notesOn(
                        Perk.Trigger.ATTACK,
                        new Effect.Drain(Effect.Aim.TARGET, 5),
                        new Effect.Drain(Effect.Aim.SELF, 5),
                        new Effect.Summon("rat"),
                        new Effect.Status(Effect.Aim.SELF, Condition.EMPOWERED, 0, 1)))
                .containsExactly(
                        "Effect 1 of 'odd' can do nothing: it reaches monsters, which have no magic to drain.",
                        "Effect 3 of 'odd' can do nothing: only a monster can summon.",
                        "Effect 4 of 'odd' can do nothing: 'empowered' needs an amount above 0.");
        assertThat(notesOn(Perk.Trigger.VICTORY, Effect.Damage.PLAIN, new Effect.Heal(Effect.Aim.SELF, 5)))
                .singleElement()
                .asString()
                .contains("Effect 1", "after a victory");
        assertThat(notesOn(Perk.Trigger.START)).singleElement().asString().contains("gives nothing");
    }
}
