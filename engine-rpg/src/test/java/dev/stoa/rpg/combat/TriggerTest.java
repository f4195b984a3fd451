package dev.stoa.rpg.combat;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.Sample.monster;
import static dev.stoa.rpg.Sample.trigger;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.EntryBuilder;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Requirement;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.effects.Status;
import dev.stoa.rpg.spi.Effect;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Ana strikes for 60, and the ogre for 100 at Bo. */
class TriggerTest {
    private static final Effect JAB = a(Damage.class).with(Damage::percent, 10).build();
    private static final Effect MARK = a(Status.class)
            .with(Status::on, Effect.Aim.SELF)
            .with(Status::condition, "taunting")
            .with(Status::rounds, 9)
            .build();

    private static Perk perk(Trigger... triggers) {
        return a(Perk.class, "knack").withAll(Perk::triggers, triggers).build();
    }

    private static Arena ogreWith(Trigger... triggers) {
        return new Arena(
                Arena.numbers().with(Rulebook::guard, 50),
                a(Condition.class, "odd").withAll(Condition::triggers, triggers).build(),
                monster("ogre").with(MonsterKind::traits, Map.of("odd", 0)).build());
    }

    private static void attack(Arena arena) {
        arena.actions.attack(arena.fight, 0, arena.dice, arena.log);
    }

    @ParameterizedTest
    @CsvSource({
        "START, 0",
        "ROUND, 0",
        "GUARD, 1",
        "CAST, 2",
        "HIT, 2",
        "ATTACK, 3",
        "STRUCK, 4",
        "FELL, 5",
        "VICTORY, 6",
        "FAINT, -1"
    })
    void eachMomentComesInItsTurn(Moment when, int firstStep) {
        Arena arena = new Arena(Arena.numbers().with(Rulebook::guard, 50));
        arena.ana.take(perk(trigger(when, MARK).build()), Content.of());
        List<Runnable> steps = List.of(
                () -> arena.begin("ogre"),
                () -> arena.actions.guard(arena.fight, arena.dice, arena.log),
                () -> arena.actions.cast(arena.fight, Sample.HAIL, 0, arena.dice, arena.log),
                () -> attack(arena),
                () -> {
                    arena.monster(1).mark(0);
                    arena.passRound();
                },
                () -> {
                    arena.monster(1).hurt(arena.monster(1).health() - 1);
                    attack(arena);
                },
                () -> arena.combat.finish(arena.fight, arena.dice, arena.log));

        List<Boolean> fired = steps.stream()
                .map(step -> {
                    step.run();
                    return arena.said.contains("ana's knack: ana is taunting.");
                })
                .toList();

        assertThat(fired.indexOf(true)).isEqualTo(firstStep);
    }

    @Test
    void gearAndTraitsAnswerEachOtherButNothingAnswersItself() {
        Arena arena = ogreWith(trigger(Moment.STRUCK, JAB).build());
        arena.ana
                .inventory()
                .equip(a(Armor.class, "spikes")
                        .with(Armor::cost, 1)
                        .with(Armor::defence, 0)
                        .withAll(Armor::effects, JAB)
                        .build());
        arena.begin("ogre").said.clear();

        attack(arena);

        assertThat(arena.said)
                .containsExactly(
                        "ana attacks: ogre takes 60.",
                        "Since ogre is odd: ana takes 10.",
                        "ana's spikes: ogre takes 6.");
    }

    @Test
    void aWebOfTriggersIsCutShort() {
        Arena arena = new Arena(
                Arena.numbers(),
                monster("ogre").with(MonsterKind::health, 1_000_000).build());
        arena.ana.take(
                perk(IntStream.rangeClosed(1, 8)
                        .mapToObj(i -> trigger(
                                        Moment.HIT,
                                        a(Damage.class).with(Damage::percent, i).build())
                                .build())
                        .toArray(Trigger[]::new)),
                Content.of());
        arena.begin("ogre").said.clear();

        attack(arena);

        assertThat(arena.said).hasSize(1 + 8 + TriggerQueue.MOST_CHAINED);
    }

    @Test
    void oneWhoFaintsHasAPartingBlowWhateverFelledIt() {
        Trigger burst = trigger(
                        Moment.FAINT,
                        a(Damage.class).with(Damage::on, Effect.Aim.FOES).build())
                .build();
        Arena struck = ogreWith(burst).begin("ogre", "ogre");
        struck.monster(1).hurt(999);
        attack(struck);
        Arena poisoned = ogreWith(burst).begin("ogre");
        poisoned.monster(1).conditions().add(Sample.condition("poisoned"), 100, 1);
        poisoned.passRound();

        assertThat(List.of(struck.ana.wounds(), struck.bo.wounds(), poisoned.ana.wounds()))
                .containsOnly(100);
    }

    @ParameterizedTest
    @MethodSource
    void aTestIsOfTheMomentItself(EntryBuilder<Requirement> test, boolean holds) {
        Arena arena = new Arena(Arena.numbers());
        arena.ana.take(
                perk(trigger(Moment.CAST, MARK)
                        .withSome(Trigger::only, test.build())
                        .build()),
                Content.of());
        arena.begin("ogre").ana.conditions().add(Sample.condition("guarding"), 1, 1);

        arena.actions.cast(arena.fight, Sample.HAIL, 0, arena.dice, arena.log);

        assertThat(arena.ana.hasCondition("taunting")).isEqualTo(holds);
    }

    @ParameterizedTest
    @CsvSource({"49, false", "50, true"})
    void aChanceIsRolled(int chance, boolean happens) {
        Arena arena = new Arena(Arena.numbers());
        arena.ana.take(
                perk(trigger(Moment.START, MARK).with(Trigger::chance, chance).build()), Content.of());

        assertThat(arena.begin("ogre").ana.hasCondition("taunting")).isEqualTo(happens);
    }

    @Test
    void whatComesOfTheMonstersTurnLastsIntoTheNextRound() {
        Arena arena = new Arena(Arena.numbers());
        arena.bo.take(
                perk(trigger(
                                Moment.STRUCK,
                                a(Status.class)
                                        .with(Status::condition, "stunned")
                                        .build())
                        .build()),
                Content.of());

        assertThat(arena.begin("ogre").passRound().monster(1).foiled()).isTrue();
    }

    @Test
    void theWorstThatIsShownAllowsForEarlierStepsAndTriggers() {
        Arena arena = new Arena(
                        Arena.numbers(),
                        a(Condition.class, "odd")
                                .withAll(
                                        Condition::triggers,
                                        trigger(Moment.HIT, JAB).build())
                                .build(),
                        a(Move.class, "rend")
                                .withAll(
                                        Move::effects,
                                        a(Status.class)
                                                .with(Status::condition, "exposed")
                                                .with(Status::amount, 50)
                                                .build(),
                                        a(Damage.class).build())
                                .build(),
                        monster("ogre")
                                .withAll(MonsterKind::moves, "rend")
                                .with(MonsterKind::traits, Map.of("odd", 0))
                                .build())
                .begin("ogre");

        int shown = Forecast.worstFor(arena.bo, Forecast.ofMoves(arena.rules, arena.fight));
        assertThat(arena.bo.conditions().active()).isEmpty();

        assertThat(List.of(shown, arena.passRound().bo.wounds())).containsOnly(150 + 15);
    }

    @Test
    void theWorstLossAllowsForWhatAnEarlierMonsterDoes() {
        Arena arena = new Arena(
                        Arena.numbers(),
                        a(Move.class, "hex")
                                .withAll(
                                        Move::effects,
                                        a(Status.class)
                                                .with(Status::condition, "exposed")
                                                .with(Status::amount, 50)
                                                .build())
                                .build(),
                        monster("hag").withAll(MonsterKind::moves, "hex").build())
                .begin("hag", "ogre");

        int shown = Forecast.worstFor(arena.bo, Forecast.ofMoves(arena.rules, arena.fight));

        assertThat(List.of(shown, arena.passRound().bo.wounds())).containsOnly(150);
    }

    @Test
    void oneWhoIsFelledBeforeItsTriggerGoesOffDoesNotStrikeBack() {
        Arena arena = new Arena(
                        Arena.numbers(),
                        a(Condition.class, "thorny")
                                .withAll(
                                        Condition::triggers,
                                        trigger(Moment.STRUCK, JAB).build())
                                .build(),
                        monster("ogre")
                                .with(MonsterKind::health, 100)
                                .with(MonsterKind::traits, Map.of("thorny", 0))
                                .build())
                .begin("ogre");

        arena.actions.use(
                arena.fight,
                a(Ability.class, "twice")
                        .withAll(
                                Ability::effects,
                                a(Damage.class).build(),
                                a(Damage.class).build())
                        .build(),
                0,
                arena.dice,
                arena.log);

        assertThat(arena.ana.wounds()).isZero();
    }

    static Stream<Arguments> aTestIsOfTheMomentItself() {
        return Stream.of(
                arguments(a(Requirement.class).withSome(Requirement::element, "ice"), true),
                arguments(a(Requirement.class).withSome(Requirement::element, "fire"), false),
                arguments(a(Requirement.class).withSome(Requirement::targetBelow, 96), true),
                arguments(a(Requirement.class).withSome(Requirement::targetBelow, 95), false),
                arguments(a(Requirement.class).withSome(Requirement::selfBelow, 100), false),
                arguments(a(Requirement.class).withSome(Requirement::targetIs, "chilled"), false),
                arguments(a(Requirement.class).withSome(Requirement::selfIs, "guarding"), true),
                arguments(a(Requirement.class).withSome(Requirement::selfIs, "exposed"), false),
                arguments(a(Requirement.class).withSome(Requirement::everyRound, 2), false));
    }
}
