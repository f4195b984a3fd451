package dev.stoa.rpg.world;

import static dev.stoa.rpg.EntryBuilder.a;
import static dev.stoa.rpg.Sample.monster;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.rpg.RpgMode;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Boss;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.game.RpgGame;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.spi.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RoadMapsTest {
    private static final Event.Choice ANSWER = a(Event.Choice.class)
            .with(Event.Choice::label, "Nod")
            .with(Event.Choice::result, a(Consequence.class).build())
            .build();
    private static final Content CONTENT = Sample.content()
            .with(
                    Sample.trail().build(),
                    a(Condition.class, "spiky")
                            .withSome(Condition::affix, 5)
                            .withAll(Condition::modifiers, Modifier.DEALS_MORE)
                            .build(),
                    monster("queen").with(MonsterKind::unique, true).build(),
                    a(Boss.class, "queen")
                            .with(Boss::region, "moor")
                            .with(Boss::monster, "queen")
                            .build(),
                    a(Event.class, "cairn")
                            .with(Event::text, "Stones.")
                            .withAll(Event::choices, ANSWER, ANSWER)
                            .build(),
                    a(Event.class, "thanks")
                            .with(Event::text, "A friend.")
                            .withSome(Event::after, "kindness")
                            .withAll(Event::choices, ANSWER, ANSWER)
                            .build())
            .with(IntStream.range(0, 8)
                    .mapToObj(i -> i < 4
                            ? monster("tame" + i).build()
                            : monster("wild" + i)
                                    .withSome(MonsterKind::collection, "wild")
                                    .build())
                    .toArray(Entry[]::new));

    private static Area area(String scenario, int columns, int rows, long seed) {
        Content content = CONTENT.with(a(Region.class, "moor")
                .with(Region::minLevel, 1)
                .with(Region::maxLevel, 1)
                .with(Region::boss, "king")
                .with(Region::columns, columns)
                .with(Region::rows, rows)
                .build());
        return (Area) ((RpgGame) WiredMode.of(new RpgMode(), content, Map.of("scenario", scenario, "party", "ana+bo"))
                        .start(seed))
                .adventure()
                .area();
    }

    private static List<Site> sites(Area area, Site.Kind kind) {
        return area.sites().stream().filter(site -> site.kind() == kind).toList();
    }

    private static Set<String> names(Site site) {
        return site.foes().stream().map(MonsterSpawn::monster).collect(Collectors.toSet());
    }

    @Property(seed = "15", tries = 60)
    void noForkCutsOffTheBossAndNoRoomIsEmpty(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 6) int columns,
            @ForAll @IntRange(min = 2, max = 4) int rows) {
        Area area = area("trail", columns, rows, seed);

        for (Site fork : sites(area, Site.Kind.MONSTERS).stream()
                .filter(site -> site.rival().isPresent())
                .toList()) {
            area.set(fork.spot(), Terrain.BLOCKED);
            assertThat(ShortestPaths.overAll(area, area.party())
                            .reaches(sites(area, Site.Kind.BOSS).get(0).spot()))
                    .isTrue();
            area.set(fork.spot(), Terrain.COMMON);
        }
        assertThat(area.sites().stream()
                        .filter(site -> site.kind() != Site.Kind.MONSTERS)
                        .map(site -> new Spot(site.spot().x() / 11, site.spot().y() / 5))
                        .distinct())
                .hasSize(columns * rows);
    }

    @Property(seed = "16", tries = 30)
    void bandsDifferAndElitesHaveAnAffix(@ForAll long seed) {
        Area area = area("trail", 4, 3, seed);

        assertThat(sites(area, Site.Kind.MONSTERS).stream().map(RoadMapsTest::names))
                .doesNotHaveDuplicates()
                .allMatch(band -> band.stream().anyMatch(id -> id.startsWith("wild")));
        assertThat(sites(area, Site.Kind.ELITE))
                .hasSize(2)
                .allMatch(elite -> elite.foes().get(0).affix().equals(Optional.of("spiky")));
        assertThat(sites(area, Site.Kind.LANDMARK)).flatExtracting(Site::holds).containsExactly("cairn");
        assertThat(area.knownSites())
                .allMatch(site -> area.plans().reaches(site.spot()))
                .containsAll(sites(area, Site.Kind.WELL))
                .containsAll(sites(area, Site.Kind.BOSS));
    }

    @Test
    void aRoadMeetsEitherBossAndMostlyHasForksButPlainRegionsHaveNoneOfIt() {
        List<Area> roads = LongStream.range(0, 20)
                .mapToObj(seed -> area("trail", 4, 3, seed))
                .toList();

        assertThat(roads.stream()
                        .flatMap(area -> names(sites(area, Site.Kind.BOSS).get(0)).stream())
                        .distinct())
                .containsExactlyInAnyOrder("king", "queen");
        assertThat(roads)
                .filteredOn(area -> area.sites().stream()
                        .anyMatch(site -> site.hostile() && site.rival().isPresent()))
                .hasSizeGreaterThan(15);
        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> area("campaign", 4, 3, seed))
                        .flatMap(area -> area.sites().stream()))
                .allMatch(site -> site.rival().isEmpty()
                        && names(site).stream().noneMatch(id -> id.startsWith("wild") || id.equals("queen")));
    }
}
