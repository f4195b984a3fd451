package dev.stoa.rpg.combat;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.stoa.api.content.Content;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.effects.Heal;
import dev.stoa.rpg.effects.Summon;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.spi.Blow;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FightRulesTest {
    private static final Move WAIT = a(Move.class, "wait").build();

    private static MonsterKind moving(String id, String... moves) {
        return Sample.monster(id).withAll(MonsterKind::moves, moves).build();
    }

    private static Perk perk(Moment when) {
        return a(Perk.class, when.name().toLowerCase(Locale.ROOT))
                .with(Perk::when, when)
                .withAll(Perk::effects, a(Heal.class).with(Heal::percent, 10).build())
                .build();
    }

    @Test
    void aFightOpensWithItsMonstersAndTheirOldWounds() {
        Arena arena = new Arena(Arena.numbers());
        MonsterSpawn ogre = arena.bestiary.foe("ogre", Scale.NONE);
        arena.combat.begin(
                List.of(arena.ana), List.of(), List.of(ogre, ogre.wounded(1)), List.of(), arena.dice, arena.log);

        assertThat(arena.said)
                .containsExactly(
                        "A fight with ogre, ogre!",
                        "ogre still bears the wounds of the last fight: 999 of 1000 health.");
    }

    @Test
    void allButBossesStartAtDifferentPointsOfTheirPatterns() {
        MonsterKind king = Sample.monster("king")
                .with(MonsterKind::unique, true)
                .withAll(MonsterKind::moves, "wait", "rest")
                .build();
        Arena arena = new Arena(
                Arena.numbers(),
                moving("imp", "wait", "rest"),
                king,
                WAIT,
                a(Move.class, "rest").build());

        assertThat(arena.begin("imp", "imp").fight.monsters())
                .map(monster -> monster.move(0).id())
                .containsExactly("wait", "rest");
        assertThat(arena.begin("imp", "king").monster(2).move(0)).isEqualTo(WAIT);
    }

    @Test
    void aMonsterPicksItsMarkAgainEachRoundAndATaunterDrawsIt() {
        Arena arena = new Arena(Arena.numbers()).begin("ogre");
        assertThat(arena.fight.sides().victimOf(0)).isEqualTo(arena.bo);

        arena.monster(1).mark(0);
        assertThat(arena.passRound().said).contains("ogre attacks: ana takes 100.");
        assertThat(arena.fight.sides().victimOf(0)).isEqualTo(arena.bo);

        arena.ana.conditions().add(Sample.condition("taunting"), 0, 1);
        assertThat(arena.fight.sides().victimOf(0)).isEqualTo(arena.ana);
    }

    @Test
    void aStunnedHeroLosesTheFirstTurnToo() {
        Arena arena = new Arena(Arena.numbers());
        arena.ana.conditions().add(Sample.condition("stunned"), 0, 1);

        assertThat(arena.begin("ogre").fight.hero()).isEqualTo(arena.bo);
        assertThat(arena.said).endsWith("ana is stunned and loses the turn.");
    }

    @Test
    void regenerationIsAnnouncedOnceAndThenFades() {
        Arena arena = new Arena(
                        Arena.numbers()
                                .with(Rulebook::healthRegen, 20)
                                .with(Rulebook::magicRegen, 20)
                                .with(Rulebook::fadeAfter, 2)
                                .with(Rulebook::fadeRounds, 2),
                        moving("imp", "wait"),
                        WAIT)
                .begin("imp");
        arena.ana.hurt(300);
        arena.ana.drain(200);
        arena.bo.hurt(400);
        arena.bo.drain(200);
        arena.monster(1).hurt(500);

        arena.passRound().passRound().passRound().passRound();

        assertThat(arena.said)
                .containsExactly(
                        "A fight with imp!",
                        "imp uses wait.",
                        "After each round everyone regains 20 health, and heroes 20 magic.",
                        "imp uses wait.",
                        "imp uses wait.",
                        "The fight drags on: regeneration and healing begin to fade.",
                        "imp uses wait.");
        assertThat(List.of(
                        arena.ana.health(), arena.ana.magic(), arena.monster(1).health()))
                .containsExactly(150, 50, 550);
        assertThat(List.of(arena.bo.health(), arena.bo.magic())).containsOnly(0);
    }

    @Test
    void noRegenerationIsNotAnnounced() {
        assertThat(new Arena(Arena.numbers()).begin("ogre").passRound().said).endsWith("ogre attacks: bo takes 100.");
    }

    @Test
    void afterAFightConditionsEndAndTheFaintedComeRound() {
        Arena arena = new Arena(Arena.numbers().with(Rulebook::revive, 25)).begin("ogre");
        arena.ana.conditions().add(Sample.condition("poisoned"), 5, 9);
        arena.bo.take(perk(Moment.VICTORY), Content.of());
        arena.bo.hurt(400);
        arena.monster(1).hurt(1000);

        arena.combat.finish(arena.fight, arena.dice, arena.log);

        assertThat(arena.ana.conditions().active()).isEmpty();
        assertThat(arena.said).containsExactly("A fight with ogre!", "bo comes round with 100 health.");
    }

    @Test
    void eachPerkGoesOffAtItsOwnMoment() {
        Arena arena = new Arena(Arena.numbers());
        Stream.of(Moment.START, Moment.ATTACK, Moment.CAST, Moment.GUARD, Moment.VICTORY)
                .forEach(when -> arena.ana.take(perk(when), Content.of()));
        arena.ana.hurt(390);

        arena.begin("ogre");
        arena.actions.attack(arena.fight, 0, arena.dice, arena.log);
        arena.actions.cast(arena.fight, Sample.HAIL, 0, arena.dice, arena.log);
        arena.actions.guard(arena.fight, arena.dice, arena.log);
        arena.monster(1).hurt(1000);
        arena.combat.finish(arena.fight, arena.dice, arena.log);

        assertThat(arena.said)
                .filteredOn(line -> line.startsWith("ana's"))
                .containsExactly(
                        "ana's start: ana regains 40 health.",
                        "ana's attack: ana regains 40 health.",
                        "ana's cast: ana regains 40 health.",
                        "ana's guard: ana regains 40 health.",
                        "ana's victory: ana regains 40 health.");
        assertThat(arena.styles.get(arena.said.indexOf("ana attacks: ogre takes 60.")))
                .isEqualTo(Style.PLAIN);
        assertThat(arena.styles.get(arena.said.indexOf("ana casts hail: ogre takes 50, is chilled.")))
                .isEqualTo(Style.SPECIAL);
    }

    @Test
    void aPerkThatDoesNothingSaysNothing() {
        Arena arena = new Arena(Arena.numbers());
        arena.ana.take(perk(Moment.START), Content.of());
        assertThat(arena.begin("ogre").said).containsExactly("A fight with ogre!");
    }

    @Test
    void aDodgedBlowSetsOffNoPerkAndLeavesNoCondition() {
        Arena arena = new Arena(
                        Arena.numbers().with(Rulebook::dodgeCap, 90),
                        Sample.monster("eel").with(MonsterKind::dodge, 95).build())
                .begin("eel");
        arena.ana.take(perk(Moment.ATTACK), Content.of());
        arena.ana.take(perk(Moment.CAST), Content.of());
        arena.ana.hurt(100);

        arena.actions.attack(arena.fight, 0, arena.dice, arena.log);
        arena.actions.cast(arena.fight, Sample.HAIL, 0, arena.dice, arena.log);

        assertThat(arena.rules.formula().dodge(arena.monster(1))).isEqualTo(90);
        assertThat(arena.said)
                .endsWith("ana attacks: eel dodges (90% chance).", "ana casts hail: eel dodges (90% chance).");
        assertThat(arena.styles).endsWith(Style.MUTED, Style.MUTED);
        assertThat(arena.fight.memory()).isEqualTo(new HeroMemory(0, Optional.of("hail"), Optional.of(0), List.of()));
    }

    @Test
    void guardingRegainsMagic() {
        Arena arena = new Arena(Arena.numbers().with(Rulebook::guard, 70).with(Rulebook::guardMagic, 10)).begin("ogre");
        arena.actions.guard(arena.fight, arena.dice, arena.log);
        arena.ana.drain(100);
        arena.actions.guard(arena.fight, arena.dice, arena.log);

        assertThat(arena.said).endsWith("ana guards.", "ana guards, regains 20 magic.");
    }

    @Test
    void anAbilityIsCountedAndTold() {
        Arena arena = new Arena(Arena.numbers()).begin("ogre", "ogre");
        Ability sweep = Sample.content().get(Ability.class, "sweep");
        assertThat(arena.fight.targets(sweep)).containsExactly(0);
        assertThat(arena.fight.targets(a(Ability.class, "stab")
                        .withAll(Ability::effects, a(Damage.class).build())
                        .build()))
                .containsExactly(0, 1);

        arena.actions.use(arena.fight, sweep, 0, arena.dice, arena.log);

        assertThat(arena.said).endsWith("ana uses sweep: ogre takes 60; ogre takes 60.");
        assertThat(arena.fight.memory().abilityUses()).isEqualTo(1);
    }

    @Test
    void aFlightMayFail() {
        Arena arena = new Arena(Arena.numbers().with(Rulebook::flee, 49)).begin("ogre");
        arena.actions.flee(arena.fight, arena.dice, arena.log);

        assertThat(arena.fight.over()).isFalse();
        assertThat(arena.said).endsWith("ana finds no way out (49% chance).");
    }

    @Test
    void aSummonedMonsterTakesAFreePlaceOrThatOfAFaintedOne() {
        Arena arena = new Arena(
                        Arena.numbers(),
                        moving("hag", "call"),
                        moving("imp", "wait"),
                        WAIT,
                        a(Move.class, "call")
                                .withAll(
                                        Move::effects,
                                        a(Summon.class)
                                                .with(Summon::monster, "imp")
                                                .build())
                                .build())
                .begin("hag", "imp");

        arena.passRound().passRound();
        arena.monster(2).hurt(1000);
        arena.passRound();

        assertThat(arena.said)
                .filteredOn(line -> line.startsWith("hag"))
                .containsExactly(
                        "hag uses call: imp joins the fight.", "hag uses call.", "hag uses call: imp joins the fight.");
        assertThat(arena.fight.monsters()).hasSize(3).allMatch(Monster::standing);
    }

    @Test
    void aSavedFightGoesOnWhereItWasAndOnlyWithItsParty() {
        Arena arena = new Arena(Arena.numbers()).begin("ogre").passRound();
        arena.actions.attack(arena.fight, 0, arena.dice, arena.log);
        arena.combat.endTurn(arena.fight, arena.dice, arena.log, FightWatcher.NOBODY);
        Fight.Saved saved = arena.fight.save();

        assertThat(arena.combat.restore(saved, arena.fight.heroes(), List.of()).save())
                .isEqualTo(saved);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> arena.combat.restore(saved, List.of(arena.ana), List.of()));
    }

    @Test
    void aBlowIsExpectedToDealItsMiddlingDamageTimesItsChance() {
        assertThat(Blow.of(100, 200).withChance(80).withDefence(50).expected()).isEqualTo(80);
    }
}
