package dev.stoa.rpg.formation;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.formation.Skirmish.against;
import static dev.stoa.rpg.formation.Skirmish.incoming;
import static dev.stoa.rpg.formation.Skirmish.places;
import static dev.stoa.rpg.formation.Skirmish.refusal;
import static dev.stoa.rpg.formation.Skirmish.state;
import static dev.stoa.rpg.formation.Skirmish.table;
import static dev.stoa.rpg.formation.Skirmish.wounds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.world.Site;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where monsters stand and strike. {@link Skirmish} has the figures. */
class MonsterAimTest {
    @Test
    void monstersStandInTheRowsThatTheirMovesNeed() {
        assertThat(places(state(against("ogre", "archer", "healer")).monsters()))
                .containsExactly("front top", "back middle", "back bottom");
    }

    @Test
    void theySpreadTheirAimSoThatNoOneStepAnswersAll() {
        assertThat(incoming(against("ogre", "ogre", "ogre"))).containsExactly(100, 100, 100);
    }

    @Test
    void aBlowLandsOnThePlaceAndNotOnTheHero() {
        Playtable table = against("ogre", "healer").play("formation:step:down", "attack:1", "attack:1", "attack:1");
        assertThat(wounds(table)).containsExactly(0, 100, 0);
    }

    @Test
    void aBlowAtEmptyGroundEarnsNerve() {
        Playtable table = against("ogre", "healer").play("formation:step:back", "guard", "attack:1", "attack:1");
        assertThat(table.said).contains("ogre attacks, and hits nobody.", "ogre has missed the party, +1 nerve.");
        assertThat(state(table).nerve()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "ogre, 0, 0, 0",
        "lancer, 100, 0, 0",
        "archer, 100, 0, 0",
        "mower, 0, 100, 100",
        "hound, 100, 0, 0",
        "netter, 100, 100, 0"
    })
    void eachPatternCoversItsPlacesAfterAnaStepsBack(String monster, int ana, int bo, int cy) {
        assertThat(incoming(against(monster, "healer").play("formation:step:back")))
                .containsExactly(ana, bo, cy);
    }

    @Test
    void aShotStopsAtTheHeroWhoStepsInFrontOfIt() {
        Playtable table = against("healer", "archer").play("formation:step:back", "guard", "guard", "guard");
        assertThat(incoming(table)).containsExactly(100, 0, 0);
        assertThat(incoming(table.play("switch:bo", "formation:step:up"))).containsExactly(0, 100, 0);
    }

    @Test
    void aMonsterMakesWayForAShotThatHasNoOtherLane() {
        Playtable table = Playtable.trail("ana", Skirmish.content()).stepOn(Site.Kind.MONSTERS, "ogre", "archer");
        assertThat(places(state(table).monsters())).containsExactly("front middle", "back middle");
        assertThat(incoming(table)).containsExactly(200);
    }

    @Test
    void aWildSweepHitsTheMonsterBesideItsMaker() {
        Playtable table = against("mower", "hound", "hound").play("guard", "guard", "guard");
        assertThat(List.of(
                        table.monster(1).wounds(),
                        table.monster(2).wounds(),
                        table.monster(3).wounds()))
                .containsExactly(0, 100, 0);
    }

    @Test
    void aMoveWithOthersHasItsTargetAtTheCentre() {
        assertThat(incoming(against("flail", "healer"))).containsExactly(100, 50, 50);
    }

    @Test
    void theForecastAllowsForAHeroWhoIsKnockedOffAMark() {
        Playtable table = Playtable.trail("ana", Skirmish.content()).stepOn(Site.Kind.MONSTERS, "barger", "ogre");
        assertThat(incoming(table)).containsExactly(100);
        assertThat(wounds(table.play("attack:1"))).containsExactly(100);
        assertThat(places(state(table).heroes())).containsExactly("back top");
    }

    @Test
    void aBossStrikesAWholeLaneAndCannotBeMoved() {
        Playtable table = against("king", "healer");
        assertThat(refusal(table, "formation:push:1")).isEqualTo("too heavy");
        assertThat(incoming(table.play("formation:step:back"))).containsExactly(100, 0, 0);
    }

    @Test
    void aBlowAtOnePlaceTurnsToAHeroWhoTaunts() {
        Playtable table = against("ogre", "healer");
        table.adventure.hero("cy").conditions().add(Sample.condition("taunting"), 0, 1);
        assertThat(incoming(table)).containsExactly(0, 0, 100);
    }

    @Test
    void aSummonedMonsterGetsAFreePlaceAndAnAim() {
        Playtable table = against("caller", "healer").play("attack:1", "attack:1", "attack:1");
        assertThat(places(state(table).monsters())).containsExactly("front top", "back middle", "back bottom");
        assertThat(incoming(table)).containsExactly(0, 100, 0);
    }

    @Test
    void theLastMonsterStrikesItsMarkAndThenGivesUpAndIsPaidFor() {
        Playtable table = against("gnat", "ogre");
        long before = table.game.gold();
        assertThat(table.play("attack:1").said).contains("ogre uses Attack; bo takes 100; ogre gives up.");
        assertThat(table.game.gold() - before).isEqualTo(3 * 2 * 40);
        assertThat(state(table)).isEqualTo(FormationState.afterFights(1));
    }

    @Test
    void aBossFightsOnAloneAndItsEscortDoesNot() {
        assertThat(against("king", "gnat").play("attack:2").game.battle()).isPresent();
        Playtable table = against("king", "ogre", "ogre");
        table.monster(1).hurt(299);
        assertThat(table.play("attack:1").game.battle()).isEmpty();
    }

    @Test
    void aShotDoesNotPassAHeroWhomAnEarlierMoveHasFelled() {
        Playtable table = Playtable.trail("ana+bo", Skirmish.content())
                .stepOn(Site.Kind.MONSTERS, "ogre", "archer")
                .play("formation:step:back", "guard", "guard");
        table.play("switch:bo", "formation:step:up", "attack:1", "formation:hold")
                .play("attack:1");
        table.adventure.hero("bo").hurt(table.adventure.hero("bo").health() - 1);
        int before = table.ana().health();
        assertThat(table.game.maxIncomingDamage(table.ana())).isZero();

        table.said.clear();
        table.play("formation:hold");

        assertThat(table.said).contains("archer uses archer, and hits nobody.");
        assertThat(List.of(table.ana().health(), table.adventure.hero("bo").health()))
                .containsExactly(before, 0);
    }

    @Test
    void aMoveThatTurnsGoesToWhoeverHasStruckLast() {
        Playtable table = table(a(MoveAim.class, "touchy")
                        .withAll(MoveAim::moves, "attack")
                        .with(MoveAim::turns, true)
                        .build())
                .stepOn(Site.Kind.MONSTERS, "ogre", "healer");
        assertThat(incoming(table.play("guard", "attack:1"))).containsExactly(0, 100, 0);
        assertThat(table.said).contains("ogre turns on bo.");
        assertThat(wounds(table.play("attack:1"))).containsExactly(0, 0, 100);
    }
}
