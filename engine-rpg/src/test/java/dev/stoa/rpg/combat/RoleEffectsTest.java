package dev.stoa.rpg.combat;

import static dev.stoa.rpg.Sample.entry;
import static dev.stoa.rpg.Sample.monster;
import static dev.stoa.rpg.Sample.object;
import static dev.stoa.rpg.Sample.trigger;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Value;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.SecondPhase;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Ana and Bo strike for 60. Hail deals 50 for 80 magic. */
class RoleEffectsTest {
    private static Arena with(Value trigger, Entry... more) {
        Arena arena = new Arena(List.of("guard", 50), more);
        arena.ana.carry(List.of(entry(Relic.class, "charm", "triggers", List.of(trigger))));
        return arena;
    }

    private static Arena against(Value trigger) {
        return new Arena(
                        List.of("guard", 50),
                        entry(Condition.class, "odd", "triggers", List.of(trigger)),
                        monster("ogre", "traits", object("odd", 0)))
                .begin("ogre");
    }

    private static Arena facing(Object... effects) {
        return new Arena(
                        List.of(),
                        entry(Move.class, "trick", "effects", List.of(effects)),
                        monster("imp", "moves", List.of("trick")))
                .begin("imp", "ogre");
    }

    private static void cast(Arena arena) {
        arena.actions.cast(arena.fight, Sample.HAIL, 0, arena.dice, arena.log);
    }

    @Test
    void aSpellSpreadsToTheOthers() {
        Arena arena = with(trigger("cast", object("type", "burst", "on", "others", "percent", 40)))
                .begin("ogre", "ogre", "ogre");

        cast(arena);

        assertThat(arena.fight.monsters()).extracting(Monster::wounds).containsExactly(50, 20, 20);
    }

    @Test
    void aFelledMonsterRefundsTheSpell() {
        Arena arena = with(trigger("fell", object("type", "refund")), monster("rat", "health", 10))
                .begin("rat", "ogre");

        cast(arena);

        assertThat(arena.ana.magic()).isEqualTo(200);
    }

    @Test
    void thePartyGetsOneExtraTurnInARound() {
        Arena arena = with(trigger("attack", object("type", "act-again"))).begin("ogre");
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
        Arena arena =
                against(trigger("struck", object("type", "absorb", "percent", 150), "only", object("element", "ice")));
        arena.actions.attack(arena.fight, 0, arena.dice, arena.log);

        cast(arena);

        assertThat(arena.monster(1).wounds()).isEqualTo(60 + 50 - 75);
    }

    @Test
    void aMonsterPunishesGuarding() {
        Arena arena = against(trigger("foe-guard", object("type", "damage")));

        arena.actions.guard(arena.fight, arena.dice, arena.log);

        assertThat(arena.ana.wounds()).isEqualTo(50);
    }

    @Test
    void aThiefRunsWithItsShare() {
        Arena arena = facing(object("type", "rob", "percent", 25), object("type", "escape"))
                .passRound();

        assertThat(arena.bo.gold()).isEqualTo(600);
        assertThat(arena.bestiary.restore(arena.monster(1).save()))
                .matches(Monster::gone)
                .matches(imp -> !imp.standing());
    }

    @Test
    void aGuardThatIsStrippedStopsNothingAsTheForecastSays() {
        Arena arena = facing(object("type", "dispel"), object("type", "damage"));
        arena.bo.conditions().add(Sample.condition("guarding"), 75, 1);

        int shown = Forecast.worstFor(arena.bo, Forecast.ofMoves(arena.rules, arena.fight));

        assertThat(List.of(shown, arena.passRound().bo.wounds())).containsOnly(200);
    }

    @Test
    void aStackingConditionAddsUpToItsLimit() {
        Arena arena = facing(object(
                "type", "status", "on", "self", "condition", "empowered", "amount", 20, "rounds", 3, "stacksTo", 50));

        assertThat(IntStream.range(0, 3)
                        .map(round -> arena.passRound().monster(1).amountOf("empowered")))
                .containsExactly(20, 40, 50);
    }

    @Test
    void aSecondPhaseBeginsWithTheNextRoundAndIsSaved() {
        Arena arena = new Arena(
                        List.of(),
                        entry(Move.class, "rage", "effects", List.of(object("type", "damage", "on", "foes"))),
                        entry(
                                SecondPhase.class,
                                "wild",
                                "monster",
                                "ogre",
                                "line",
                                "It roars.",
                                "moves",
                                List.of("rage"),
                                "traits",
                                object("evasive", 10)))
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
                        List.of(),
                        entry(Move.class, "run", "effects", List.of(object("type", "escape"))),
                        monster("imp", "moves", List.of("run")),
                        entry(Move.class, "call", "effects", List.of(object("type", "summon", "monster", "imp"))),
                        monster("hag", "moves", List.of("call")))
                .begin("ogre", "hag", "imp");
        arena.monster(1).hurt(1000);

        arena.passRound().passRound();

        assertThat(arena.said).contains("hag uses call: imp joins the fight.");
        assertThat(arena.fight.beaten()).extracting(MonsterSpawn::monster).containsExactly("ogre", "hag");
    }
}
