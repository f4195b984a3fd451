package dev.stoa.rpg.world;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Scenery;
import dev.stoa.rpg.market.Market;
import dev.stoa.rpg.monsters.Bestiary;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A chain of regions under fog, whose monsters can be seen and counted. */
public final class RegionWorld implements World {
    private final RoomGenerator generator;
    private final List<Region> regions;
    private final List<BandGenerator> bands;
    private final List<Stage> stages;

    @Inject
    public RegionWorld(
            RoomGenerator generator,
            Content content,
            Bestiary bestiary,
            GoodsCatalog catalog,
            Scenario scenario,
            Rulebook rules,
            Difficulty difficulty) {
        this.generator = generator;
        regions = regionsOf(scenario, content);
        bands = regions.stream()
                .map(region -> new BandGenerator(region, bestiary, scenario, difficulty.scale()))
                .toList();
        stages = regions.stream()
                .map(region -> new Stage(
                        region.name(),
                        region.description(),
                        new Market(stock(region, catalog), rules),
                        region.scenery().orElse(Scenery.PLAIN)))
                .toList();
    }

    public static List<Region> regionsOf(Scenario scenario, Content content) {
        return content.all(Region.class).stream()
                .filter(region -> region.route().equals(scenario.route()))
                .sorted(Comparator.comparingInt(Region::minLevel))
                .toList();
    }

    /** Whether a monster may be met in a region, given that its level is the nearest to the one wanted. */
    public static boolean livesIn(Region region, MonsterKind kind) {
        return !kind.unique()
                && (region.families().isEmpty()
                        || kind.family().filter(region.families()::contains).isPresent()
                        || !Collections.disjoint(kind.tags(), region.tags()));
    }

    /** Potions never go out of date, so humbler ones stay on sale. */
    private static List<Good> stock(Region region, GoodsCatalog catalog) {
        return catalog.goods().stream()
                .filter(good -> !Collections.disjoint(good.tags(), region.tags())
                        || (good.minLevel() <= region.maxLevel()
                                && (good.minLevel() >= region.minLevel() || good instanceof Potion)))
                .toList();
    }

    @Override
    public List<Stage> stages() {
        return stages;
    }

    @Override
    public Area create(int stage, int heroes, Predicate<Event> eventIsDue, Dice dice) {
        RoomGenerator.Plan plan = generator.dig(regions.get(stage), dice);
        new SitePlacer(regions.get(stage), plan).settle(bands.get(stage), heroes, dice);
        look(plan.area());
        return plan.area();
    }

    @Override
    public void look(Area area) {
        generator.look(area);
    }

    @Override
    public Optional<Navigation> navigation() {
        return Optional.of(Navigation.FREE);
    }

    @Override
    public Scale scale(int stage, int heroes) {
        return bands.get(stage).scaleFor(heroes);
    }
}
