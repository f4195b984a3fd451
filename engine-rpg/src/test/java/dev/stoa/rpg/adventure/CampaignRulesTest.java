package dev.stoa.rpg.adventure;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.Sample.hero;
import static dev.stoa.rpg.Sample.monster;
import static dev.stoa.rpg.world.Site.Kind.BOSS;
import static dev.stoa.rpg.world.Site.Kind.CHEST;
import static dev.stoa.rpg.world.Site.Kind.MONSTERS;
import static dev.stoa.rpg.world.Site.Kind.SHRINE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.effects.Cleanse;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.effects.Drain;
import dev.stoa.rpg.effects.Status;
import dev.stoa.rpg.effects.Summon;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.spi.Effect;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CampaignRulesTest {
    private static final Move BREATH = a(Move.class, "breath")
            .withAll(
                    Move::effects,
                    a(Damage.class)
                            .with(Damage::on, Effect.Aim.FOES)
                            .with(Damage::percent, 200)
                            .build())
            .build();
    private static final MonsterKind DRAGON =
            monster("dragon").withAll(MonsterKind::moves, "breath").build();

    @Test
    void guardingBluntsABreathForTheOneWhoGuards() {
        Playtable table = Playtable.campaign("ana+bo", BREATH, DRAGON)
                .stepOn(MONSTERS, "dragon")
                .play("guard", "attack:1");

        assertThat(table.said).contains("dragon uses breath: ana takes 60 (140 blocked); bo takes 200.");
    }

    @Test
    void iceBluntsABreathForEveryone() {
        Playtable table = Playtable.campaign("ana+bo", BREATH, DRAGON)
                .play("buy:ana:hail")
                .stepOn(MONSTERS, "dragon")
                .play("cast:hail:1", "attack:1");

        assertThat(table.said).contains("dragon uses breath: ana takes 100; bo takes 100.");
    }

    @Test
    void aShellShieldsItsAlliesUntilFireCracksIt() {
        Playtable table = Playtable.campaign(
                        "ana+bo+cy",
                        monster("crab")
                                .with(MonsterKind::traits, Map.of("shielding", 50))
                                .build())
                .play("buy:bo:ember")
                .stepOn(MONSTERS, "crab", "ogre")
                .play("attack:2", "cast:ember:1", "attack:2");

        assertThat(table.said).contains("ana attacks: ogre takes 30 (30 blocked).", "cy attacks: ogre takes 60.");
    }

    @Test
    void aSpiritEvadesAndDrainsUntilLightningPinsIt() {
        Move siphon = a(Move.class, "siphon")
                .withSome(Move::foiledBy, "lightning")
                .withAll(Move::effects, a(Drain.class).with(Drain::percent, 10).build())
                .build();
        Spell spark = a(Spell.class, "spark")
                .with(Spell::cost, 1)
                .with(Spell::element, "lightning")
                .with(Spell::minDamage, 5)
                .with(Spell::maxDamage, 5)
                .with(Spell::sure, true)
                .build();
        Playtable table = Playtable.campaign(
                        "ana",
                        siphon,
                        spark,
                        monster("ghost")
                                .withAll(MonsterKind::moves, "siphon")
                                .with(MonsterKind::traits, Map.of("evasive", 70))
                                .build())
                .play("buy:ana:spark")
                .stepOn(MONSTERS, "ghost")
                .play("attack:1", "cast:spark:1", "attack:1");

        assertThat(table.said)
                .containsSubsequence(
                        "ana attacks: ghost dodges (70% chance).",
                        "ghost uses siphon: ana loses 10 magic.",
                        "ghost's siphon comes to nothing.",
                        "ana attacks: ghost takes 60.");
    }

    @Test
    void aTauntDrawsTheBlowAndACleanseEndsPoison() {
        Ability shout = a(Ability.class, "sweep")
                .withAll(
                        Ability::effects,
                        a(Status.class)
                                .with(Status::on, Effect.Aim.SELF)
                                .with(Status::condition, "taunting")
                                .build(),
                        a(Cleanse.class).with(Cleanse::on, Effect.Aim.ALLIES).build())
                .build();
        Move sting = a(Move.class, "sting")
                .withAll(
                        Move::effects,
                        a(Status.class)
                                .with(Status::condition, "poisoned")
                                .with(Status::amount, 10)
                                .with(Status::rounds, 5)
                                .build())
                .build();
        Playtable table = Playtable.campaign(
                        "ana+bo",
                        shout,
                        sting,
                        monster("wasp").withAll(MonsterKind::moves, "sting").build())
                .stepOn(MONSTERS, "wasp")
                .play("guard", "guard", "guard", "ability:1");

        assertThat(table.said)
                .filteredOn(line -> line.endsWith("to poison."))
                .containsExactly("ana loses 40 to poison.", "bo loses 40 to poison.");
    }

    @Test
    void aStunCostsOneTurn() {
        Move ram = a(Move.class, "ram")
                .withAll(
                        Move::effects,
                        a(Status.class).with(Status::condition, "stunned").build())
                .build();
        Playtable table = Playtable.campaign(
                        "ana",
                        ram,
                        a(Move.class, "wait").build(),
                        monster("goat")
                                .withAll(MonsterKind::moves, "ram", "wait")
                                .build())
                .stepOn(MONSTERS, "goat")
                .play("guard");

        assertThat(table.said).containsOnlyOnce("ana is stunned and loses the turn.");
        assertThat(table.adventure.fight().round()).isEqualTo(3);
    }

    @Test
    void summonedMonstersFillFreePlacesAndPayNothing() {
        Move call = a(Move.class, "call")
                .withAll(
                        Move::effects,
                        a(Summon.class).with(Summon::monster, "rat").build())
                .build();
        Playtable table = Playtable.campaign(
                        "ana",
                        hero("ana").with(HeroKind::strength, 5000).build(),
                        call,
                        monster("rat")
                                .with(MonsterKind::minDamage, 1)
                                .with(MonsterKind::maxDamage, 1)
                                .build(),
                        monster("piper").withAll(MonsterKind::moves, "call").build())
                .stepOn(MONSTERS, "piper")
                .play("guard", "guard", "guard");

        assertThat(table.adventure.fight().monsters()).extracting(Monster::name).containsExactly("piper", "rat", "rat");
        assertThat(table.play("ability:1").ana().inventory().money()).isEqualTo(840);
    }

    @Test
    void anAbilityIsSpentUntilTheNextFightAndChangingGearTakesTheTurn() {
        Playtable table = Playtable.campaign("ana")
                .play("buy:ana:sword")
                .stepOn(MONSTERS, "ogre")
                .play("ability:1", "unequip:ana:sword");

        assertThat(table.adventure.fight().round()).isEqualTo(3);
        assertThatThrownBy(() -> table.play("ability:1")).hasMessageContaining("spent for this fight");
    }

    @Test
    void repeatTurnsToAnotherMonsterOnceItsTargetFaints() {
        Playtable table = Playtable.campaign(
                        "ana",
                        monster("rat")
                                .with(MonsterKind::health, 100)
                                .with(MonsterKind::minDamage, 1)
                                .with(MonsterKind::maxDamage, 1)
                                .build())
                .stepOn(MONSTERS, "ogre", "rat")
                .play("attack:2", "repeat", "repeat");

        assertThat(List.of(table.monster(1).health(), table.monster(2).health()))
                .containsExactly(940, 0);
    }

    @Test
    void fleeingCostsNoLifeAndHealsTheMonstersButNobodyFleesABoss() {
        Playtable table = Playtable.campaign("ana").stepOn(MONSTERS, "ogre").play("attack:1", "flee", "move:east");

        assertThat(List.of(
                        table.adventure.livesLeft(),
                        table.ana().health(),
                        table.monster(1).health()))
                .containsExactly(3, 300, 1000);
        assertThatThrownBy(() -> table.play("flee").stepOn(BOSS, "king").play("flee"))
                .hasMessageContaining("not from a boss");
    }

    @Test
    void monstersThatWinKeepTheirWoundsAndTheThirdDefeatEndsTheRun() {
        Playtable table = Playtable.campaign("ana")
                .stepOn(MONSTERS, "ogre")
                .playOut("attack:1")
                .play("move:east");

        assertThat(table.monster(1).health()).isEqualTo(1000 - 4 * 60);
        assertThat(table.playOut("guard").game.outcome()).isEmpty();
        assertThat(table.play("move:east").playOut("guard").game.outcome())
                .map(Outcome::result)
                .contains("defeat");
        assertThat(table.game.actions()).isEmpty();
    }

    @Test
    void theLastBossEndsTheRunWithAScore() {
        Playtable table = Playtable.campaign("ana")
                .play("buy:ana:pike")
                .stepOn(BOSS, "king")
                .playOut("attack:1");

        assertThat(table.game.outcome()).map(Outcome::result).contains("victory");
        assertThat(Metrics.of(table.game))
                .containsEntry("score", 100L + 1000 + 3 * 500)
                .containsEntry("fights", 1L);
    }

    @Test
    void anEarlierBossLeavesAnExitToTheNextRegion() {
        Region peak = a(Region.class, "peak")
                .with(Region::minLevel, 5)
                .with(Region::maxLevel, 6)
                .with(Region::boss, "king")
                .build();
        Playtable table = Playtable.campaign("ana", peak)
                .play("buy:ana:pike")
                .stepOn(BOSS, "king")
                .playOut("attack:1")
                .play("onward");

        assertThat(table.adventure.stage().name()).isEqualTo("peak");
        assertThat(table.adventure.stage().market().stock())
                .extracting(Good::id)
                .containsExactly("tonic", "elixir", "relic");
    }

    @Test
    void eachLevelOffersThePerksThatAreLeft() {
        Playtable table = Playtable.campaign(
                        "ana",
                        hero("ana").with(HeroKind::experience, 900).build(),
                        monster("rat").with(MonsterKind::health, 1).build())
                .stepOn(MONSTERS, "rat")
                .play("attack:1");

        assertThat(table.enabled()).containsExactlyInAnyOrder("perk:mighty", "perk:medic");
        assertThat(table.play("perk:mighty").enabled()).containsExactly("perk:medic");
        assertThat(table.play("perk:medic").adventure.phase()).isEqualTo(Adventure.Phase.MAP);
        assertThat(table.ana().strength()).isEqualTo(60 + 3 * 19 + 10);
    }

    @Test
    void aChestPaysOnceAndItsTrapNeverFells() {
        Playtable table = Playtable.campaign(
                        "ana", hero("ana").with(HeroKind::health, 1).build())
                .stepOn(CHEST)
                .play("open");

        assertThat(List.of(
                        table.ana().health(),
                        table.ana().inventory().money(),
                        table.ana().inventory().potions().size()))
                .containsExactly(1, 850, 1);
        assertThat(table.enabled()).doesNotContain("open");
    }

    @Test
    void aShrineGivesStrengthForBloodOrElseRest() {
        Playtable table = Playtable.campaign("ana").stepOn(SHRINE).play("offer");

        assertThat(List.of(table.ana().health(), table.ana().strength())).containsExactly(280, 68);
        assertThat(table.enabled()).doesNotContain("rest", "offer");
        assertThat(table.play("move:west").stepOn(SHRINE).play("rest").ana().health())
                .isEqualTo(400);
    }

    @Test
    void exploringStopsBesideMonstersAndTravelLeadsBack() {
        Playtable table = Playtable.campaign("ana");
        while (table.enabled().contains("explore")) {
            assertThat(table.play("explore").adventure.phase()).isEqualTo(Adventure.Phase.MAP);
        }

        assertThat(table.game.actions()).extracting(Action::label).anyMatch(label -> label.startsWith("Fight ogre"));
        assertThat(table.play("travel:market").adventure.atMarket()).isTrue();
    }
}
