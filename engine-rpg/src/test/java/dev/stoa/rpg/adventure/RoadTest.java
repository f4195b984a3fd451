package dev.stoa.rpg.adventure;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.Sample.monster;
import static dev.stoa.rpg.Sample.trigger;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Profile;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.Options;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.SceneText;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.RpgMode;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Hardship;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.effects.Status;
import dev.stoa.rpg.mechanics.water.Water;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoadTest {
    private static final Entry FEEBLE =
            monster("ogre").with(MonsterKind::health, 1).build();

    private static Playtable pace(Playtable table, int steps) {
        IntStream.range(0, steps).forEach(step -> table.play(step % 2 == 0 ? "move:east" : "move:west"));
        return table;
    }

    @Test
    void runningDryWeakensAndHurtsButNeverKills() {
        Playtable table = pace(Playtable.trail("ana"), 10);
        assertThat(table.ana().hasCondition("chilled")).isTrue();
        assertThat(table.ana().wounds()).isZero();
        assertThat(SceneText.of(table.restored().view())).contains("Is chilled");

        assertThat(pace(table, 200).ana().health()).isBetween(1, 9);
        assertThat(table.stepOn(Site.Kind.WELL).play("draw").ana().hasCondition("chilled"))
                .isFalse();
        assertThat(table.adventure
                        .mechanics()
                        .state(Water.State.class)
                        .orElseThrow()
                        .water())
                .isEqualTo(10);
    }

    @Test
    void aMarketRefillsOnceAndStocksNothingBeyondTheParty() {
        Playtable table = pace(Playtable.trail("ana"), 2);

        assertThat(table.adventure
                        .mechanics()
                        .state(Water.State.class)
                        .orElseThrow()
                        .water())
                .isEqualTo(8);
        assertThat(table.adventure.market().stock()).contains(Sample.SWORD).allMatch(good -> good.minLevel() == 1);
    }

    @Test
    void relicsAreOfferedAtTheStartAndAfterAnEliteAndNeverTwice() {
        Playtable table = Playtable.trail(
                "ana+bo",
                FEEBLE,
                a(Relic.class, "rod")
                        .withSome(
                                Relic::afterWin,
                                a(Consequence.class).with(Consequence::water, 1).build())
                        .withSome(
                                Relic::onTaking,
                                a(Consequence.class)
                                        .with(Consequence::gold, -600)
                                        .build())
                        .build(),
                a(Relic.class, "horn")
                        .withAll(
                                Relic::triggers,
                                trigger(
                                                Moment.START,
                                                a(Status.class)
                                                        .with(Status::condition, "exposed")
                                                        .with(Status::amount, 10)
                                                        .with(Status::stacksTo, 50)
                                                        .build())
                                        .build())
                        .build());
        assertThat(table.enabled()).containsExactlyInAnyOrder("relic:rod", "relic:horn", "pass");

        table.play("relic:horn").stepOn(Site.Kind.ELITE, "ogre");
        assertThat(table.monster(1).amountOf("exposed"))
                .as("once for the party")
                .isEqualTo(10);
        assertThat(table.play("attack:1").enabled()).containsExactly("relic:rod", "pass");

        long gold = table.adventure.money();
        table.play("relic:rod", "move:west").stepOn(Site.Kind.MONSTERS, "ogre").play("attack:1");
        assertThat(table.said).contains("rod: -600 gold.", "rod: +1 water.");
        assertThat(table.adventure.money()).isEqualTo(gold - 600 + 80);
    }

    @Test
    void aWinAtAForkClosesTheOtherPass() {
        Playtable table = Playtable.trail("ana", FEEBLE);
        Area area = table.adventure.area();
        Spot east = Direction.EAST.from(area.party());
        Spot west = Direction.WEST.from(area.party());
        List<MonsterSpawn> band = List.of(new MonsterSpawn("ogre", 1, Scale.NONE, 0));
        area.put(new Site(Site.Kind.MONSTERS, east, 1, "", band, false, List.of(), Optional.of(west), 0));
        area.put(new Site(Site.Kind.MONSTERS, west, 1, "", band, false, List.of(), Optional.of(east), 0));
        assertThat(table.screen()).contains("A fork");

        table.play("move:east", "attack:1");

        assertThat(area.site(west)).isNull();
        assertThat(area.open(west)).isFalse();
    }

    @Test
    void aHintIsShownUntilItsMonsterHasBeenMet() {
        Playtable table = Playtable.trail(
                        "ana",
                        monster("ogre")
                                .with(MonsterKind::health, 1)
                                .withSome(MonsterKind::hint, "It is slow.")
                                .build())
                .stepOn(Site.Kind.MONSTERS, "ogre");
        assertThat(SceneText.of(table.game.view().body())).contains("1: It is slow.");

        table.play("attack:1", "move:west").stepOn(Site.Kind.MONSTERS, "ogre");

        assertThat(SceneText.of(table.game.view().body())).doesNotContain("1: It is slow.");
        assertThat(table.screen()).contains("Monsters met in all runs: 1 of 2");
    }

    @Test
    void aWinIsRankedAndOpensOneTier() {
        Entry[] more = {
            monster("king")
                    .with(MonsterKind::unique, true)
                    .with(MonsterKind::health, 1)
                    .build(),
            a(Hardship.class, "drought")
                    .with(Hardship::tier, 1)
                    .with(Hardship::water, 50)
                    .build(),
            a(Hardship.class, "frailty")
                    .with(Hardship::tier, 2)
                    .with(Hardship::lives, 1)
                    .build()
        };
        Content content = Sample.content().with(Sample.trail().build()).with(more);
        Playtable table =
                Playtable.trail("ana", more).stepOn(Site.Kind.BOSS, "king").play("attack:1");
        Profile profile = table.rules.nextProfile(Profile.EMPTY, table.game, List.of(0));

        assertThat(table.game.outcome().orElseThrow().scores()).containsExactly(100L + 1000 + 3 * 500);
        assertThat(table.screen()).contains("Score 2600, Rider", "Lives left 3 x 500", "Tier 1 is open");
        assertThat(PlayerRecord.of(profile)).isEqualTo(new PlayerRecord(1, List.of("king"), List.of()));
        assertThat(Stream.of(Profile.EMPTY, profile)
                        .map(player -> Options.defaults(new RpgMode().options(content, player))
                                .option("tier")
                                .max()))
                .containsExactly(0, 1);
        assertThat(SceneText.of(
                        WiredMode.of(new RpgMode(), content, Map.of("scenario", "trail", "party", "ana", "tier", "2"))
                                .start(1)
                                .view()))
                .contains("lives 2", "Water 5 of 5");
    }

    @Test
    void theMonstersTurnAndTheRewardsAreShownWithoutChangingTheGame() {
        Playtable seen = Playtable.trail(
                        "ana", monster("ogre").with(MonsterKind::health, 100).build())
                .stepOn(Site.Kind.MONSTERS, "ogre");
        Playtable unseen = Playtable.trail(
                        "ana", monster("ogre").with(MonsterKind::health, 100).build())
                .stepOn(Site.Kind.MONSTERS, "ogre")
                .playOut("attack:1");
        List<String> shown = new ArrayList<>();
        Log log = mock(Log.class, call -> {
            if (call.getMethod().getName().matches("animate|announce")) {
                shown.add(SceneText.of(call.<Supplier<Scene>>getArgument(0).get()));
            }
            return call.getMethod().getName().equals("listening") ? false : null;
        });

        seen.game.apply("attack:1", log);
        seen.game.apply("attack:1", log);

        assertThat(shown)
                .satisfiesExactly(
                        frame -> assertThat(frame).contains("HP 400 of 400", "HP 40 of 100"),
                        frame -> assertThat(frame).contains("HP 300 of 400", "> 1 ogre"),
                        screen -> assertThat(screen).contains("+40 gold", "Wounds carry over"));
        assertThat(seen.game.snapshot()).isEqualTo(unseen.game.snapshot());
    }

    @Test
    void aWalkPassesAMarketWithoutUsingItsWater() {
        Playtable table = Playtable.trail("ana").play("move:west");
        Area area = table.adventure.area();
        Spot market = Direction.EAST.from(area.party());
        Spot chest = Direction.EAST.from(market);
        area.put(new Site(Site.Kind.MARKET, market, 1, "", List.of(), false));
        area.put(new Site(Site.Kind.CHEST, chest, 1, "", List.of(), false));

        assertThat(table.play("travel:chest:" + chest.x() + ":" + chest.y())
                        .adventure
                        .mechanics()
                        .state(Water.State.class)
                        .orElseThrow()
                        .water())
                .isEqualTo(7);
        assertThat(table.play("move:west")
                        .adventure
                        .mechanics()
                        .state(Water.State.class)
                        .orElseThrow()
                        .water())
                .isEqualTo(10);
    }
}
