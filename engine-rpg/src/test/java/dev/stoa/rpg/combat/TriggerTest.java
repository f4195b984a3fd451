package dev.stoa.rpg.combat;

import static dev.stoa.rpg.Sample.entry;
import static dev.stoa.rpg.Sample.monster;
import static dev.stoa.rpg.Sample.object;
import static dev.stoa.rpg.Sample.trigger;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.value.Value;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Perk;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ana strikes for 60, and the ogre for 100 at Bo. */
class TriggerTest {
    private static final Value JAB = object("type", "damage", "percent", 10);
    private static final Value MARK = object("type", "status", "on", "self", "condition", "taunting", "rounds", 9);

    private static Perk perk(Value... triggers) {
        return entry(Perk.class, "knack", "triggers", List.of(triggers));
    }

    private static Arena ogreWith(Value... triggers) {
        return new Arena(
                List.of("guard", 50),
                entry(Condition.class, "odd", "triggers", List.of(triggers)),
                monster("ogre", "traits", object("odd", 0)));
    }

    private static void attack(Arena arena) {
        arena.actions.attack(arena.fight, 0, arena.dice, arena.log);
    }

    @ParameterizedTest
    @CsvSource({
        "start, 0",
        "round, 0",
        "guard, 1",
        "cast, 2",
        "hit, 2",
        "attack, 3",
        "struck, 4",
        "fell, 5",
        "victory, 6",
        "faint, -1"
    })
    void eachMomentComesInItsTurn(String when, int firstStep) {
        Arena arena = new Arena(List.of("guard", 50));
        arena.ana.take(perk(trigger(when, MARK)));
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
        Arena arena = ogreWith(trigger("struck", JAB));
        arena.ana.inventory().equip(entry(Armor.class, "spikes", "cost", 1, "defence", 0, "effects", List.of(JAB)));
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
        Arena arena = new Arena(List.of(), monster("ogre", "health", 1_000_000));
        arena.ana.take(perk(IntStream.rangeClosed(1, 8)
                .mapToObj(i -> trigger("hit", object("type", "damage", "percent", i)))
                .toArray(Value[]::new)));
        arena.begin("ogre").said.clear();

        attack(arena);

        assertThat(arena.said).hasSize(1 + 8 + TriggerQueue.MOST_CHAINED);
    }

    @Test
    void oneWhoFaintsHasAPartingBlowWhateverFelledIt() {
        Value burst = trigger("faint", object("type", "damage", "on", "foes"));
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
    @CsvSource({
        "element, ice, true",
        "element, fire, false",
        "targetBelow, 96, true",
        "targetBelow, 95, false",
        "selfBelow, 100, false",
        "targetIs, chilled, false",
        "selfIs, guarding, true",
        "selfIs, exposed, false",
        "everyRound, 2, false"
    })
    void aTestIsOfTheMomentItself(String field, String value, boolean holds) {
        Arena arena = new Arena(List.of());
        arena.ana.take(perk(trigger(
                "cast",
                MARK,
                "only",
                object(field, value.matches("\\d+") ? (Object) Integer.parseInt(value) : value))));
        arena.begin("ogre").ana.conditions().add(Sample.condition("guarding"), 1, 1);

        arena.actions.cast(arena.fight, Sample.HAIL, 0, arena.dice, arena.log);

        assertThat(arena.ana.hasCondition("taunting")).isEqualTo(holds);
    }

    @ParameterizedTest
    @CsvSource({"49, false", "50, true"})
    void aChanceIsRolled(int chance, boolean happens) {
        Arena arena = new Arena(List.of());
        arena.ana.take(perk(trigger("start", MARK, "chance", chance)));

        assertThat(arena.begin("ogre").ana.hasCondition("taunting")).isEqualTo(happens);
    }

    @Test
    void whatComesOfTheMonstersTurnLastsIntoTheNextRound() {
        Arena arena = new Arena(List.of());
        arena.bo.take(perk(trigger("struck", object("type", "status", "condition", "stunned"))));

        assertThat(arena.begin("ogre").passRound().monster(1).foiled()).isTrue();
    }

    @Test
    void theWorstThatIsShownAllowsForEarlierStepsAndTriggers() {
        Arena arena = new Arena(
                        List.of(),
                        entry(Condition.class, "odd", "triggers", List.of(trigger("hit", JAB))),
                        entry(
                                Move.class,
                                "rend",
                                "effects",
                                List.of(
                                        object("type", "status", "condition", "exposed", "amount", 50),
                                        object("type", "damage"))),
                        monster("ogre", "moves", List.of("rend"), "traits", object("odd", 0)))
                .begin("ogre");

        int shown = Forecast.worstFor(arena.bo, Forecast.ofMoves(arena.rules, arena.fight));
        assertThat(arena.bo.conditions().active()).isEmpty();

        assertThat(List.of(shown, arena.passRound().bo.wounds())).containsOnly(150 + 15);
    }

    @Test
    void theWorstLossAllowsForWhatAnEarlierMonsterDoes() {
        Arena arena = new Arena(
                        List.of(),
                        entry(
                                Move.class,
                                "hex",
                                "effects",
                                List.of(object("type", "status", "condition", "exposed", "amount", 50))),
                        monster("hag", "moves", List.of("hex")))
                .begin("hag", "ogre");

        int shown = Forecast.worstFor(arena.bo, Forecast.ofMoves(arena.rules, arena.fight));

        assertThat(List.of(shown, arena.passRound().bo.wounds())).containsOnly(150);
    }

    @Test
    void oneWhoIsFelledBeforeItsTriggerGoesOffDoesNotStrikeBack() {
        Arena arena = new Arena(
                        List.of(),
                        entry(Condition.class, "thorny", "triggers", List.of(trigger("struck", JAB))),
                        monster("ogre", "health", 100, "traits", object("thorny", 0)))
                .begin("ogre");

        arena.actions.use(
                arena.fight,
                entry(Ability.class, "twice", "effects", List.of(object("type", "damage"), object("type", "damage"))),
                0,
                arena.dice,
                arena.log);

        assertThat(arena.ana.wounds()).isZero();
    }
}
