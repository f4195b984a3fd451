package dev.stoa.rpg.adventure;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.game.Action;
import dev.stoa.rpg.EntryBuilder;
import dev.stoa.rpg.Playtable;
import dev.stoa.rpg.RpgMode;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Road;
import dev.stoa.rpg.content.RoadBand;
import dev.stoa.rpg.content.RoadMap;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.effects.Damage;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.RpgView;
import dev.stoa.rpg.world.Site;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a scenario can say of a road's maps, bands, markets and heroes. */
class WrittenRoadTest {
    private static EntryBuilder<Road> road() {
        return a(Road.class).with(Road::thirst, "chilled");
    }

    private static Playtable on(EntryBuilder<Scenario> scenario, Entry... more) {
        return new Playtable(
                new RpgMode(),
                Map.of("scenario", "trail", "party", "ana+bo+cy"),
                Stream.concat(Stream.of(scenario.build()), Stream.of(more)).toArray(Entry[]::new));
    }

    private static List<List<String>> bands(Playtable table, Site.Kind kind) {
        return table.adventure.area().knownSites().stream()
                .filter(site -> site.kind() == kind)
                .map(site -> site.foes().stream().map(MonsterSpawn::monster).toList())
                .toList();
    }

    private static Relic relic(String id) {
        return a(Relic.class, id)
                .withSome(
                        Relic::afterWin,
                        a(Consequence.class).with(Consequence::water, 1).build())
                .build();
    }

    @Test
    void writtenBandsAreFilledUpWithOtherMonsters() {
        Playtable table = on(
                Sample.trail()
                        .withSome(
                                Scenario::road,
                                road().withSome(Road::map, new RoadMap(3, 2, 2, 0, 0, 0, true))
                                        .build()),
                Sample.monster("imp")
                        .withSome(MonsterKind::collection, "nowhere")
                        .build(),
                Sample.monster("elf")
                        .withSome(MonsterKind::collection, "nowhere")
                        .build(),
                a(RoadBand.class, "one")
                        .withAll(RoadBand::monsters, "imp", "elf")
                        .build(),
                a(RoadBand.class, "two")
                        .withAll(RoadBand::monsters, "elf", "elf", "elf")
                        .with(RoadBand::minLevel, 2)
                        .build(),
                a(RoadBand.class, "court")
                        .withAll(RoadBand::monsters, "king", "imp")
                        .build());
        assertThat(bands(table, Site.Kind.MONSTERS)).hasSize(7).containsOnly(List.of("imp", "elf", "ogre"));
        assertThat(bands(table, Site.Kind.BOSS)).containsExactly(List.of("king", "imp"));
    }

    @Test
    void aScenarioScalesItsBossesAndNobodyElse() {
        Playtable table = on(Sample.trail().withSome(Scenario::boss, new Scale(50, 200, 100)))
                .stepOn(Site.Kind.MONSTERS, "king", "ogre");
        assertThat(List.of(
                        table.monster(1).health(),
                        table.monster(1).minDamage(),
                        table.monster(2).health()))
                .containsExactly(150, 200, 1000);
    }

    @Test
    void aMarketSellsRelicsOnce() {
        Playtable table = on(
                Sample.trail()
                        .with(Scenario::relicChoices, 0)
                        .withAll(Scenario::without, "urn")
                        .withSome(
                                Scenario::road,
                                road().with(Road::relics, 3)
                                        .with(Road::relicPrice, 1500)
                                        .build()),
                relic("cup"),
                relic("jug"),
                relic("urn"));
        assertThat(table.enabled()).contains("buy-relic:cup", "buy-relic:jug").doesNotContain("buy-relic:urn");
        assertThat(table.play("buy-relic:cup").game.gold()).isEqualTo(900);
        assertThat(table.restored().actions())
                .filteredOn(action -> action.id().startsWith("buy-relic"))
                .map(action -> action.id() + " " + action.disabledReason().orElseThrow())
                .containsExactly("buy-relic:jug 600 gold short");
    }

    @Test
    void aHeroHasTheirOwnRuleFromTheStartAndNobodyIsOfferedIt() {
        Perk own = a(Perk.class, "tough")
                .withSome(Perk::hero, "bo")
                .with(Perk::defence, 7)
                .build();
        Playtable table = on(Sample.trail(), own);
        assertThat(table.game.heroes()).map(Combatant::defence).containsExactly(0, 7, 0);
        assertThat(RpgView.of(table.restored()).heroes())
                .map(Combatant::defence)
                .containsExactly(0, 7, 0);
        assertThat(table.ana().canTake(own)).isFalse();
    }

    @Test
    void aScenarioHasTheCollectionsAndMechanicsOfTheOneThatItFollows() {
        Scenario followed = Sample.trail()
                .with(Scenario::mechanics, Map.of("camp", true, "tolls", true))
                .build();
        Scenario follower = a(Scenario.class, "sequel")
                .with(Scenario::rulebook, "plain")
                .withSome(Scenario::follows, "trail")
                .withAll(Scenario::collections, "own")
                .with(Scenario::mechanics, Map.of("tolls", false))
                .build()
                .completed(Content.of(followed));
        assertThat(follower.collections()).containsExactly("wild", "own");
        assertThat(follower.addedMechanics()).containsExactly("camp");
    }

    @Test
    void aSignalAndItsMomentGoTogether() {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Sample.trigger(Moment.SIGNAL, a(Damage.class).build()).build())
                .withMessageContaining("must then have one");
    }

    @Test
    void aFigureMustFitItsPlace() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sample.monster("wide")
                        .withAll(MonsterKind::figure, "<-oo->")
                        .build())
                .withMessageContaining("up to five ASCII characters");
    }

    @Test
    void whatAScenarioIsWithoutLeavesItsBandsAndCanStillBeSaved() {
        Playtable table = on(
                Sample.trail().withAll(Scenario::without, "imp", "tonic"),
                Sample.monster("imp").build(),
                a(RoadBand.class, "one").withAll(RoadBand::monsters, "imp").build());
        table.ana().inventory().add(table.game.content().get(Potion.class, "tonic"));

        assertThat(table.adventure.area().sites())
                .flatMap(Site::foes)
                .isNotEmpty()
                .noneMatch(foe -> foe.monster().equals("imp"));
        assertThat(table.restored().actions())
                .map(Action::id)
                .contains("drink:ana:tonic")
                .doesNotContain("buy:ana:tonic");
    }
}
