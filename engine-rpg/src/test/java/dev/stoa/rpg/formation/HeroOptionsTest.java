package dev.stoa.rpg.formation;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.formation.Skirmish.against;
import static dev.stoa.rpg.formation.Skirmish.incoming;
import static dev.stoa.rpg.formation.Skirmish.places;
import static dev.stoa.rpg.formation.Skirmish.refusal;
import static dev.stoa.rpg.formation.Skirmish.rules;
import static dev.stoa.rpg.formation.Skirmish.state;
import static dev.stoa.rpg.formation.Skirmish.table;
import static dev.stoa.rpg.formation.Skirmish.wounds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.view.SceneText;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.content.TriggerSignal;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.world.Site;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What heroes can do in a formation, and what it costs. {@link Skirmish} has the figures. */
class HeroOptionsTest {
    private static Perk rule(String signal, Effect effect) {
        return a(Perk.class, "knack")
                .withSome(Perk::hero, "ana")
                .withAll(
                        Perk::triggers,
                        Sample.trigger(Moment.SIGNAL, effect)
                                .withSome(Trigger::signal, "formation-" + signal)
                                .build())
                .build();
    }

    @Test
    void aBladeNeedsBothInTheFrontRow() {
        Playtable table = against("ogre", "healer");
        assertThat(List.of(refusal(table, "attack:1"), refusal(table, "attack:2")))
                .containsExactly("", "out of reach");
        assertThat(refusal(table.play("formation:step:back"), "attack:1")).isEqualTo("front row only");
        assertThat(state(table.play("formation:hold")).nerve()).isEqualTo(3);
    }

    @Test
    void aBackRowWithNobodyInFrontOfItIsInReach() {
        assertThat(against("archer", "healer").enabled()).contains("attack:1", "attack:2");
    }

    @Test
    void aBowReachesAnyoneAndStartsAtTheBack() {
        Playtable table = table(
                        rules().with(FormationRules::bows, Map.of("pike", true)).build())
                .play("buy:ana:pike")
                .stepOn(Site.Kind.MONSTERS, "ogre", "healer");
        assertThat(places(state(table).heroes())).containsExactly("back top", "front middle", "front bottom");
        assertThat(table.enabled()).contains("attack:1", "attack:2");
    }

    @Test
    void thePartyHasOneStepInARoundAndItTakesNoTurn() {
        Playtable table = against("ogre", "healer").play("formation:step:down");
        assertThat(places(state(table).heroes())).containsExactly("front middle", "front top", "front bottom");
        assertThat(table.game.currentHero().orElseThrow().id()).isEqualTo("ana");
        assertThat(refusal(table.play("guard"), "formation:step:back")).isEqualTo("used this round");
        assertThat(refusal(table.play("guard", "guard"), "formation:step:back")).isEmpty();
    }

    @Test
    void aPushFoilsAMoveForOneRoundAndCostsNerve() {
        Playtable table = against("ogre", "healer").play("formation:push:1");
        assertThat(List.of(table.monster(1).wounds(), state(table).nerve())).containsExactly(36, 0);
        assertThat(table.game.nextMove(table.monster(1))).isEmpty();
        assertThat(refusal(table, "formation:pull:2")).isEqualTo("needs 2 nerve");
        assertThat(table.play("attack:1", "attack:1").said)
                .contains("ogre's Attack comes to nothing.", "ogre goes to the front row.");
        assertThat(state(table).nerve()).isZero();
    }

    @Test
    void aPullBringsTheHealerIntoReachBesideWhoeverStandsThere() {
        Playtable table = against("ogre", "ogre", "healer").play("formation:pull:3");
        assertThat(places(state(table).monsters())).containsExactly("front top", "front middle", "front bottom");
        assertThat(table.enabled()).contains("attack:3");
    }

    @Test
    void aPullPutsAMonsterInTheWayOfAShot() {
        Playtable table = against("archer", "healer").play("formation:pull:2", "guard", "guard");
        assertThat(wounds(table)).containsOnly(0);
        assertThat(table.said).contains("archer uses archer: healer takes 100.");
    }

    @Test
    void anAbilityComesBackForAsLongAsThereIsNerve() {
        Playtable table = table(rules().with(FormationRules::nerve, 4).build())
                .stepOn(Site.Kind.MONSTERS, "hound", "healer")
                .play("ability:1", "guard", "guard", "ability:1");
        assertThat(List.of(table.monster(1).wounds(), table.monster(2).wounds()))
                .containsExactly(60, 0); // The healer has undone the first.
        assertThat(refusal(table, "ability:1")).isEqualTo("needs 2 nerve");
    }

    @Test
    void anAbilityMaySpreadOverItsTargetsRow() {
        Playtable table = table(
                        a(Ability.class, "sweep")
                                .withAll(Ability::effects, a(Damage.class).build())
                                .build(),
                        rules().with(
                                        FormationRules::skills,
                                        Map.of("sweep", new FormationRules.Skill(1, BlowPattern.ROW, true)))
                                .build())
                .stepOn(Site.Kind.MONSTERS, "ogre", "archer", "healer")
                .play("ability:2");
        assertThat(List.of(
                        table.monster(1).wounds(),
                        table.monster(2).wounds(),
                        table.monster(3).wounds()))
                .containsExactly(0, 60, 60);
    }

    @ParameterizedTest
    @CsvSource({"true, 20, 0", "false, 0, 20"})
    void aSpellSpreadsAsItsElementSays(boolean sameRow, int beside, int behind) {
        Playtable table = table(
                        rules().with(FormationRules::elements, Map.of("fire", new FormationRules.Spread(40, sameRow)))
                                .build())
                .play("buy:ana:ember")
                .stepOn(Site.Kind.MONSTERS, "ogre", "ogre", "healer");
        assertThat(table.screen()).contains("In all, up to 50 to ogre, 20 to " + (sameRow ? "ogre" : "healer"));
        table.play("cast:ember:1");
        assertThat(List.of(
                        table.monster(1).wounds(),
                        table.monster(2).wounds(),
                        table.monster(3).wounds()))
                .containsExactly(50, beside, behind);
    }

    @Test
    void onlyAGuardOnAMarkEarnsNerveAndThePoolHasALimit() {
        Playtable table =
                table(rules().with(FormationRules::mostNerve, 4).build()).stepOn(Site.Kind.MONSTERS, "ogre", "healer");
        assertThat(state(table.play("guard", "guard", "guard")).nerve()).isEqualTo(3);
        assertThat(state(table.play("formation:hold", "formation:hold", "formation:hold"))
                        .nerve())
                .isEqualTo(4);
    }

    @Test
    void aMonsterThatTwoBlowsFellEarnsNerveOnce() {
        Perk twice = a(Perk.class, "twice")
                .withSome(Perk::hero, "ana")
                .with(Perk::when, Moment.ATTACK)
                .withAll(Perk::effects, a(Damage.class).build())
                .build();
        Playtable table = table(
                        twice,
                        Sample.monster("gnat").with(MonsterKind::health, 100).build())
                .stepOn(Site.Kind.MONSTERS, "gnat", "ogre", "ogre")
                .play("attack:1");
        assertThat(state(table).nerve()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "step, formation:step:back, 1",
        "step, attack:1, 0",
        "swap, formation:step:back, 0",
        "swap, formation:step:down, 1",
        "shove, formation:push:1, 1",
        "skill, ability:1, 1",
        "front, attack:1, 1",
        "back, attack:1, 0",
        "miss, formation:step:back guard guard guard, 1",
        "miss, guard guard guard, 0"
    })
    void aTriggerWaitsForItsSignal(String signal, String actions, int times) {
        Playtable table = table(
                        a(TriggerSignal.class, "formation-" + signal).build(),
                        rule(signal, a(FormationNerve.class).build()))
                .stepOn(Site.Kind.MONSTERS, "ogre", "healer")
                .play(actions.split(" "));
        assertThat(table.said)
                .filteredOn("ana's knack: ana earns 1 nerve."::equals)
                .hasSize(times);
    }

    @Test
    void withoutAFormationItsEffectsDoOnlyTheirDamage() {
        Playtable table = Playtable.trail(
                        "ana",
                        a(Ability.class, "sweep")
                                .withAll(
                                        Ability::effects,
                                        new FormationPull(Effect.Aim.TARGET, 50),
                                        a(FormationNerve.class).build())
                                .build())
                .stepOn(Site.Kind.MONSTERS, "ogre");
        assertThat(table.play("ability:1").said).contains("ana uses sweep: ogre takes 30.");
    }

    @Test
    void theTacticianStepsOutOfABlowAndFoilsAnother() {
        Playtable table = against("ogre", "ogre");
        Bot bot = table.mode.bot("tactician");
        while (table.game.battle().orElseThrow().round() == 1) {
            table.play(bot.choose(table.game, Dice.seeded(0)));
        }
        assertThat(wounds(table)).containsOnly(0);
    }

    @Test
    void aSaveKeepsEveryPlaceAndMark() {
        Playtable table = against("ogre", "archer", "healer").play("formation:step:down", "formation:push:1");
        assertThat(SceneText.of(table.restored().view())).isEqualTo(table.screen());
    }

    @Test
    void aTriggerAtTheStartCanGiveNerve() {
        Perk bold = a(Perk.class, "bold")
                .withSome(Perk::hero, "ana")
                .withAll(Perk::effects, a(FormationNerve.class).build())
                .build();
        assertThat(state(table(bold).stepOn(Site.Kind.MONSTERS, "ogre")).nerve())
                .isEqualTo(3);
    }

    @Test
    void anAbilityIsPaidForBeforeWhatItEarns() {
        Perk glad = a(Perk.class, "glad")
                .withSome(Perk::hero, "ana")
                .with(Perk::when, Moment.HIT)
                .withAll(Perk::effects, a(FormationNerve.class).build())
                .build();
        assertThat(state(table(glad, rules().with(FormationRules::nerve, 5).build())
                                .stepOn(Site.Kind.MONSTERS, "ogre", "healer")
                                .play("ability:1"))
                        .nerve())
                .isEqualTo(4);
    }

    @Test
    void aSpellSpreadsFromWhereItsTargetStoodBeforeATriggerPushedIt() {
        Perk wind = a(Perk.class, "wind")
                .withSome(Perk::hero, "ana")
                .with(Perk::when, Moment.CAST)
                .withAll(Perk::effects, a(FormationPush.class).build())
                .build();
        Playtable table = table(
                        wind,
                        rules().with(FormationRules::elements, Map.of("fire", new FormationRules.Spread(40, true)))
                                .build())
                .play("buy:ana:ember")
                .stepOn(Site.Kind.MONSTERS, "ogre", "ogre", "healer")
                .play("cast:ember:1");
        assertThat(List.of(table.monster(2).wounds(), table.monster(3).wounds()))
                .containsExactly(20, 0);
    }

    @Test
    void noHeroGuardsTwoRoundsRunningAndNoMonsterIsMovedInTwo() {
        Playtable table = table(rules().with(FormationRules::nerve, 5).build())
                .stepOn(Site.Kind.MONSTERS, "ogre", "healer")
                .play("guard", "formation:push:1", "attack:1");
        assertThat(List.of(refusal(table, "guard"), refusal(table, "formation:push:1")))
                .containsExactly("did last round", "just moved");
        assertThat(table.play("attack:1", "attack:1", "attack:1").enabled()).contains("guard", "formation:push:1");
    }

    @Test
    void theFirstAttackOnAMonsterWeakensItsBlowForOneRound() {
        Playtable table = table(rules().withSome(FormationRules::shaken, new FormationRules.Shaken("chilled", 40))
                        .build())
                .stepOn(Site.Kind.MONSTERS, "ogre", "ogre");
        assertThat(incoming(table.play("attack:2"))).containsExactly(100, 60, 0);
        assertThat(incoming(table.play("attack:2"))).containsExactly(100, 60, 0);
        assertThat(incoming(table.play("guard"))).containsExactly(100, 100, 0);
    }
}
