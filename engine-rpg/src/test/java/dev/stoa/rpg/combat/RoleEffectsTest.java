package dev.stoa.rpg.combat;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.Sample.monster;
import static dev.stoa.rpg.Sample.trigger;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Entry;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Requirement;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.SecondPhase;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.effects.Absorb;
import dev.stoa.rpg.effects.ActAgain;
import dev.stoa.rpg.effects.Burst;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.effects.Dispel;
import dev.stoa.rpg.effects.Escape;
import dev.stoa.rpg.effects.Refund;
import dev.stoa.rpg.effects.Rob;
import dev.stoa.rpg.effects.Status;
import dev.stoa.rpg.effects.Summon;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.spi.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Ana and Bo strike for 60. Hail deals 50 for 80 magic. */
class RoleEffectsTest {
    private static Arena with(Trigger trigger, Entry... more) {
        Arena arena = new Arena(Arena.numbers().with(Rulebook::guard, 50), more);
        arena.ana.carry(List.of(
                a(Relic.class, "charm").withAll(Relic::triggers, trigger).build()));
        return arena;
    }

    private static Arena against(Trigger trigger) {
        return new Arena(
                        Arena.numbers().with(Rulebook::guard, 50),
                        a(Condition.class, "odd")
                                .withAll(Condition::triggers, trigger)
                                .build(),
                        monster("ogre")
                                .with(MonsterKind::traits, Map.of("odd", 0))
                                .build())
                .begin("ogre");
    }

    private static Arena facing(Effect... effects) {
        return new Arena(
                        Arena.numbers(),
                        a(Move.class, "trick").withAll(Move::effects, effects).build(),
                        monster("imp").withAll(MonsterKind::moves, "trick").build())
                .begin("imp", "ogre");
    }

    private static void cast(Arena arena) {
        arena.actions.cast(arena.fight, Sample.HAIL, 0, arena.dice, arena.log);
    }

    @Test
    void aSpellSpreadsToTheOthers() {
        Arena arena = with(trigger(
                                Moment.CAST,
                                a(Burst.class)
                                        .with(Burst::on, Effect.Aim.OTHERS)
                                        .with(Burst::percent, 40)
                                        .build())
                        .build())
                .begin("ogre", "ogre", "ogre");

        cast(arena);

        assertThat(arena.fight.monsters()).extracting(Monster::wounds).containsExactly(50, 20, 20);
    }

    @Test
    void aFelledMonsterRefundsTheSpell() {
        Arena arena = with(
                        trigger(Moment.FELL, a(Refund.class).build()).build(),
                        monster("rat").with(MonsterKind::health, 10).build())
                .begin("rat", "ogre");

        cast(arena);

        assertThat(arena.ana.magic()).isEqualTo(200);
    }

    @Test
    void thePartyGetsOneExtraTurnInARound() {
        Arena arena =
                with(trigger(Moment.ATTACK, a(ActAgain.class).build()).build()).begin("ogre");
        List<String> movers = new ArrayList<>();

        for (int turn = 0; turn < 6; turn++) {
            movers.add(arena.fight.hero().id());
            arena.actions.attack(arena.fight, 0, arena.dice, arena.log);
            arena.combat.endTurn(arena.fight, arena.dice, arena.log, FightWatcher.NOBODY);
        }

        assertThat(movers).containsExactly("ana", "ana", "bo", "ana", "ana", "bo");
    }

    @Test
    void aMonsterFeedsOnItsElement() {
        Arena arena = against(trigger(
                        Moment.STRUCK,
                        a(Absorb.class).with(Absorb::percent, 150).build())
                .withSome(
                        Trigger::only,
                        a(Requirement.class)
                                .withSome(Requirement::element, "ice")
                                .build())
                .build());
        arena.actions.attack(arena.fight, 0, arena.dice, arena.log);

        cast(arena);

        assertThat(arena.monster(1).wounds()).isEqualTo(60 + 50 - 75);
    }

    @Test
    void aMonsterPunishesGuarding() {
        Arena arena = against(trigger(Moment.FOE_GUARD, a(Damage.class).build()).build());

        arena.actions.guard(arena.fight, arena.dice, arena.log);

        assertThat(arena.ana.wounds()).isEqualTo(50);
    }

    @Test
    void aThiefRunsWithItsShare() {
        Arena arena = facing(
                        a(Rob.class).with(Rob::percent, 25).build(),
                        a(Escape.class).build())
                .passRound();

        assertThat(arena.bo.gold()).isEqualTo(600);
        assertThat(arena.bestiary.restore(arena.monster(1).save()))
                .matches(Monster::gone)
                .matches(imp -> !imp.standing());
    }

    @Test
    void aGuardThatIsStrippedStopsNothingAsTheForecastSays() {
        Arena arena = facing(a(Dispel.class).build(), a(Damage.class).build());
        arena.bo.conditions().add(Sample.condition("guarding"), 75, 1);

        int shown = Forecast.worstFor(arena.bo, Forecast.ofMoves(arena.rules, arena.fight));

        assertThat(List.of(shown, arena.passRound().bo.wounds())).containsOnly(200);
    }

    @Test
    void aStackingConditionAddsUpToItsLimit() {
        Arena arena = facing(a(Status.class)
                .with(Status::on, Effect.Aim.SELF)
                .with(Status::condition, "empowered")
                .with(Status::amount, 20)
                .with(Status::rounds, 3)
                .with(Status::stacksTo, 50)
                .build());

        assertThat(IntStream.range(0, 3)
                        .map(round -> arena.passRound().monster(1).amountOf("empowered")))
                .containsExactly(20, 40, 50);
    }

    @Test
    void aSecondPhaseBeginsWithTheNextRoundAndIsSaved() {
        Arena arena = new Arena(
                        Arena.numbers(),
                        a(Move.class, "rage")
                                .withAll(
                                        Move::effects,
                                        a(Damage.class)
                                                .with(Damage::on, Effect.Aim.FOES)
                                                .build())
                                .build(),
                        a(SecondPhase.class, "wild")
                                .with(SecondPhase::monster, "ogre")
                                .with(SecondPhase::line, "It roars.")
                                .withAll(SecondPhase::moves, "rage")
                                .with(SecondPhase::traits, Map.of("evasive", 10))
                                .build())
                .begin("ogre");
        arena.monster(1).hurt(501);

        assertThat(arena.passRound().ana.wounds())
                .as("the move that was shown is made")
                .isZero();
        assertThat(arena.said).endsWith("It roars.");
        assertThat(arena.bestiary.restore(arena.monster(1).save()))
                .matches(ogre -> ogre.move(0).id().equals("rage") && ogre.hasCondition("evasive"));
    }

    @Test
    void onlyThoseOfTheBandWhoGotAwayGoUnpaid() {
        Arena arena = new Arena(
                        Arena.numbers(),
                        a(Move.class, "run")
                                .withAll(Move::effects, a(Escape.class).build())
                                .build(),
                        monster("imp").withAll(MonsterKind::moves, "run").build(),
                        a(Move.class, "call")
                                .withAll(
                                        Move::effects,
                                        a(Summon.class)
                                                .with(Summon::monster, "imp")
                                                .build())
                                .build(),
                        monster("hag").withAll(MonsterKind::moves, "call").build())
                .begin("ogre", "hag", "imp");
        arena.monster(1).hurt(1000);

        arena.passRound().passRound();

        assertThat(arena.said).contains("hag uses call: imp joins the fight.");
        assertThat(arena.fight.beaten()).extracting(MonsterSpawn::monster).containsExactly("ogre", "hag");
    }
}
