package dev.stoa.rpg.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.DamageFormula;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CombatTest {
    private final Log log = Log.silent();

    @Test
    void everyBlowComesFromTheFormulaThatIsWiredIn() {
        DamageFormula formula = mock(DamageFormula.class);
        when(formula.strike(any(), any(), any(), anyInt()))
                .thenReturn(Blow.of(200, 300)
                        .withChance(80)
                        .withDefence(20)
                        .withPercentTaken(50)
                        .withMinPercent(10));
        Dice dice = mock(Dice.class);
        when(dice.chance(80)).thenReturn(true, false);
        when(dice.between(200, 300)).thenReturn(260);
        CombatRules rules = Sample.combatRules(Content.of(Sample.monster("ogre").build()), Sample.RULES, formula);
        Combat combat = Sample.combat(Targeting.FREE, rules);
        Fight fight = combat.begin(
                List.of(Sample.recruit(Sample.ANA)),
                List.of(),
                List.of(rules.bestiary().foe("ogre", Scale.NONE)),
                List.of(),
                dice,
                log);

        new HeroActions(rules).attack(fight, 0, dice, log);
        combat.endTurn(fight, dice, log, FightWatcher.NOBODY);

        assertThat(fight.monsters().get(0).health()).isEqualTo(1000 - 120 + 30);
        assertThat(fight.hero().health()).isEqualTo(400);
    }

    @Property(seed = "4")
    void everyFightEnds(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 1_000_000) int health,
            @ForAll @IntRange(max = 2000) int damage,
            @ForAll @IntRange(max = 2000) int defence,
            @ForAll boolean paired) {
        Content content = Content.of(Sample.monster("ogre")
                .with(MonsterKind::health, health)
                .with(MonsterKind::minDamage, 0)
                .with(MonsterKind::maxDamage, damage)
                .with(MonsterKind::defence, defence)
                .with(MonsterKind::dodge, 99)
                .build());
        CombatRules rules = Sample.combatRules(content, Sample.RULES, new StandardDamageFormula(Sample.RULES));
        Combat combat = Sample.combat(paired ? Targeting.PAIRED : Targeting.FREE, rules);
        Dice dice = Dice.seeded(seed);
        List<Hero> heroes = List.of(
                Sample.recruit(Sample.ANA),
                Sample.recruit(Sample.hero("bo").with(HeroKind::health, health).build()));
        Fight fight = combat.begin(
                heroes,
                List.of(),
                Collections.nCopies(2, rules.bestiary().foe("ogre", Scale.NONE)),
                List.of(),
                dice,
                log);

        while (!fight.over() && fight.round() < 200) {
            new HeroActions(rules).attack(fight, fight.targets().get(0), dice, log);
            combat.endTurn(fight, dice, log, FightWatcher.NOBODY);
        }

        assertThat(fight.over()).isTrue();
    }
}
