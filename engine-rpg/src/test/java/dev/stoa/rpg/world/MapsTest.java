package dev.stoa.rpg.world;

import static dev.stoa.rpg.EntryBuilder.a;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Profile;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.Options;
import dev.stoa.rpg.RpgMode;
import dev.stoa.rpg.Sample;
import dev.stoa.rpg.content.Family;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.monsters.MonsterSpawn;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MapsTest {
    private static String tiles(Area area) {
        return String.join("", area.save().tiles());
    }

    private static long count(Area area, char sign) {
        return tiles(area).chars().filter(tile -> tile == sign).count();
    }

    private static void assertAllCanBeReached(Area area) {
        assertThat(ShortestPaths.overAll(area, area.party()).nearestFirst())
                .hasSize((int) (tiles(area).length() - count(area, '#')));
    }

    @Property(seed = "7")
    void thePartyIsNeverWalledIn(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 20) int width,
            @ForAll @IntRange(min = 1, max = 20) int height) {
        Area area = new GridGenerator(new GridGenerator.Size(width, height), Sample.RULES).make(Dice.seeded(seed));

        assertThat(area.party()).isEqualTo(new Spot(0, 0));
        assertThat(tiles(area)).startsWith(".M");
        assertAllCanBeReached(area);
    }

    @Property(seed = "8")
    void aGridOfSevenBySevenHasItsShares(@ForAll long seed) {
        Area area = new GridGenerator(new GridGenerator.Size(7, 7), Sample.RULES).make(Dice.seeded(seed));

        assertThat(List.of(count(area, '#'), count(area, 'M'), count(area, '.')))
                .containsExactly(7L, 15L, 27L);
    }

    private static World world(Entry... changes) {
        Content content = Sample.content().with(changes);
        Options options = WiredMode.of(new RpgMode(), content, Map.of("scenario", "campaign"))
                .options();
        return Guice.createInjector(new RpgMode().module(), binder -> {
                    binder.bind(Content.class).toInstance(content);
                    binder.bind(Options.class).toInstance(options);
                    binder.bind(Profile.class).toInstance(Profile.EMPTY);
                })
                .getInstance(World.class);
    }

    @Property(seed = "9", tries = 60)
    void allOfARegionCanBeReachedWithoutFightingAnEliteOrTheBoss(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 6) int columns,
            @ForAll @IntRange(min = 2, max = 5) int rows) {
        Region region = a(Region.class, "moor")
                .with(Region::minLevel, 1)
                .with(Region::maxLevel, 3)
                .with(Region::boss, "king")
                .with(Region::columns, columns)
                .with(Region::rows, rows)
                .withAll(Region::landmarks, "A stone.")
                .build();
        Area area = world(region).create(0, 3, any -> true, Dice.seeded(seed));
        List<Site> sites = area.save().sites();

        assertThat(sites).filteredOn(site -> site.kind() == Site.Kind.BOSS).hasSize(1);
        assertThat(sites).allMatch(site -> area.open(site.spot()));
        assertThat(String.join("", area.save().fog())).contains("?");
        sites.stream()
                .filter(site -> site.hostile() && site.kind() != Site.Kind.MONSTERS)
                .forEach(site -> area.set(site.spot(), Terrain.BLOCKED));
        assertAllCanBeReached(area);
    }

    @Test
    void aRegionTakesMonstersByFamilyOrTag() {
        World world = world(
                a(Region.class, "moor")
                        .with(Region::minLevel, 1)
                        .with(Region::maxLevel, 1)
                        .with(Region::boss, "king")
                        .withAll(Region::families, "bird")
                        .withAll(Region::tags, "boggy")
                        .build(),
                a(Family.class, "bird").build(),
                Sample.monster("crow").withSome(MonsterKind::family, "bird").build(),
                Sample.monster("roc")
                        .withSome(MonsterKind::family, "bird")
                        .with(MonsterKind::level, 9)
                        .build(),
                Sample.monster("newt")
                        .with(MonsterKind::level, 9)
                        .withAll(MonsterKind::tags, "boggy")
                        .build());

        assertThat(world.create(0, 3, any -> true, Dice.seeded(1)).save().sites().stream()
                        .flatMap(site -> site.foes().stream())
                        .map(MonsterSpawn::monster))
                .containsOnly("crow", "newt", "king");
    }

    @Test
    void theViewOfAnAreaShowsNothingUnderTheFog() {
        Area area = new Area(2, 1, Terrain.MARKET);
        Spot near = new Spot(0, 0);
        Spot far = new Spot(1, 0);
        Site chest = new Site(Site.Kind.CHEST, far, 1, "", List.of(), false);
        area.put(chest);
        area.reveal(0, 0, 0, 0);
        AreaView view = area;

        assertThat(view.knownTerrain(near)).isEqualTo(Terrain.MARKET);
        assertThat(view.knownTerrain(far)).isEqualTo(Terrain.BLOCKED);
        assertThat(view.knownSite(far)).isNull();
        assertThat(view.knownSites()).isEmpty();

        area.reveal(0, 0, 1, 0);
        assertThat(view.knownSite(far)).isEqualTo(chest);
    }
}
