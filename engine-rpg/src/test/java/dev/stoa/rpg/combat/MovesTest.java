package dev.stoa.rpg.combat;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.effects.Cleanse;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.effects.Drain;
import dev.stoa.rpg.effects.Refresh;
import dev.stoa.rpg.effects.Status;
import dev.stoa.rpg.fighter.ConditionsView;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.Strike;
import org.junit.jupiter.api.Test;

/** What the effects of monsters' moves and heroes' abilities do to a fight. */
class MovesTest {
    private static MonsterKind moving(String id, String... moves) {
        return Sample.monster(id).withAll(MonsterKind::moves, moves).build();
    }

    /** Against a hag whose only move has these effects. */
    private static Arena againstHag(Effect... effects) {
        return new Arena(
                Arena.numbers(),
                moving("hag", "hex"),
                a(Move.class, "hex").withAll(Move::effects, effects).build());
    }

    @Test
    void aLeechHealsByTheDamage() {
        Arena arena =
                againstHag(a(Damage.class).with(Damage::leech, 50).build()).begin("hag");
        arena.monster(1).hurt(100);
        assertThat(arena.passRound().said).endsWith("hag uses hex: bo takes 100; hag regains 50 health.");
    }

    @Test
    void whoeverDodgesAStepIsSparedTheLaterOnes() {
        Arena arena = new Arena(
                        Arena.numbers().with(Rulebook::dodgeCap, 90),
                        moving("hag", "hex"),
                        a(Move.class, "hex")
                                .withAll(
                                        Move::effects,
                                        a(Damage.class)
                                                .with(Damage::on, Effect.Aim.FOES)
                                                .build(),
                                        a(Drain.class)
                                                .with(Drain::on, Effect.Aim.FOES)
                                                .with(Drain::percent, 10)
                                                .build())
                                .build())
                .begin("hag");
        arena.ana.conditions().add(Sample.condition("evasive"), 90, 1);
        assertThat(arena.passRound().said)
                .endsWith("hag uses hex: ana dodges (90% chance); bo takes 100, loses 20 magic.");
    }

    @Test
    void whatAMonsterGivesOutlastsTheRoundThatIsEnding() {
        Arena arena = againstHag(a(Status.class)
                        .with(Status::condition, "exposed")
                        .with(Status::amount, 50)
                        .with(Status::rounds, 2)
                        .build())
                .begin("hag")
                .passRound();

        assertThat(arena.said).endsWith("hag uses hex: bo is exposed.");
        assertThat(arena.bo.conditions().active())
                .map(ConditionsView.Active::rounds)
                .containsExactly(2);
        assertThat(arena.rules
                        .in(arena.fight)
                        .strikeOdds(arena.monster(1), Strike.PLAIN, arena.bo)
                        .max())
                .isEqualTo(150);
    }

    @Test
    void aHeroCanRefreshAndCleanseTheParty() {
        Arena arena = new Arena(Arena.numbers()).begin("ogre");
        arena.bo.drain(100);
        arena.bo.conditions().add(Sample.condition("poisoned"), 5, 3);
        arena.bo.conditions().add(Sample.condition("empowered"), 50, 3);
        Ability hymn = a(Ability.class, "hymn")
                .withAll(
                        Ability::effects,
                        a(Refresh.class)
                                .with(Refresh::on, Effect.Aim.ALLIES)
                                .with(Refresh::percent, 25)
                                .build(),
                        a(Cleanse.class).with(Cleanse::on, Effect.Aim.ALLIES).build())
                .build();

        arena.actions.use(arena.fight, hymn, 0, arena.dice, arena.log);

        assertThat(arena.said).endsWith("ana uses hymn: bo regains 50 magic.");
        assertThat(arena.bo.conditions().active())
                .map(ConditionsView.Active::condition)
                .containsExactly(Sample.condition("empowered"));
        assertThat(arena.rules
                        .in(arena.fight)
                        .strikeOdds(arena.bo, Strike.PLAIN, arena.monster(1))
                        .max())
                .isEqualTo(90);
    }
}
