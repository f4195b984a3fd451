package dev.stoa.rpg.world;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Boss;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Hardship;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Road;
import dev.stoa.rpg.content.RoadBand;
import dev.stoa.rpg.content.RoadMap;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.content.Tier;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Regions with a band in every pass and a prize in every room, of which a party sees one room ahead. */
public final class RoadWorld implements World {
    /** A market has the goods of the party's level, and of so many below it. */
    private static final int OLDEST_GOODS = 2;

    private final RoomGenerator generator;
    private final RegionWorld regionWorld;
    private final Content content;
    private final GoodsCatalog catalog;
    private final Road road;
    private final List<Region> regions;
    private final List<RoadBands> bands;

    @Inject
    public RoadWorld(
            RoomGenerator generator,
            RegionWorld regionWorld,
            Content content,
            Bestiary bestiary,
            GoodsCatalog catalog,
            Scenario scenario,
            Difficulty difficulty,
            Tier tier) {
        this.generator = generator;
        this.regionWorld = regionWorld;
        this.content = content;
        this.catalog = catalog;
        road = scenario.road().orElseThrow();
        regions = RegionWorld.regionsOf(scenario, content).stream()
                .map(region -> road.map().map(map -> map.applyTo(region)).orElse(region))
                .toList();
        List<RoadBand> written = RoadBand.allIn(scenario, content);

        List<Condition> affixes = content.all(Condition.class).stream()
                .filter(condition -> condition.affix().isPresent())
                .toList();
        bands = IntStream.range(0, regions.size())
                .mapToObj(stage -> new RoadBands(
                        new BandGenerator(
                                regions.get(stage), bestiary, scenario, road.scaleIn(stage, difficulty, tier)),
                        written,
                        affixes,
                        tier.sum(Hardship::affixes)))
                .toList();
    }

    @Override
    public List<Stage> stages() {
        return regionWorld.stages();
    }

    @Override
    public Area create(int stage, int heroes, Predicate<Event> eventIsDue, Dice dice) {
        Region region = regions.get(stage);
        RoomGenerator.Plan plan = generator.dig(region, dice);
        List<Boss> bosses = Boss.allOf(region, content);
        List<String> loot = stages().get(stage).market().stock().stream()
                .filter(good -> !(good instanceof Spell) && good.minLevel() >= region.minLevel())
                .map(catalog::key)
                .toList();
        RoadPlacer placer = new RoadPlacer(region, plan, dice);
        placer.placeMonsters(bands.get(stage), dice.pick(bosses), heroes);
        placer.placePrizes(road, events(region, eventIsDue, dice), loot);
        Forks.add(plan, placer.bossRoom(), dice);
        if (road.map().filter(RoadMap::known).isPresent()) {
            plan.area().revealAll();
        }
        look(plan.area());
        chart(plan.area());
        return plan.area();
    }

    /** Those that follow from an earlier choice come first. */
    private List<String> events(Region region, Predicate<Event> due, Dice dice) {
        return dice.shuffled(content.all(Event.class)).stream()
                .filter(event -> event.minLevel() <= region.maxLevel()
                        && event.maxLevel() >= region.minLevel()
                        && due.test(event))
                .sorted(Comparator.comparing(event -> event.after().isEmpty()))
                .limit(road.events())
                .map(Event::id)
                .toList();
    }

    @Override
    public void look(Area area) {
        generator.lookAhead(area);
    }

    /** A band guards nothing once the party can walk to both ends of its pass. */
    @Override
    public void afterWin(Area area, Log log) {
        for (Site site : area.knownSites()) {
            if (site.kind() == Site.Kind.MONSTERS
                    && Direction.ALL.stream()
                                    .filter(side -> area.routes().reaches(side.from(site.spot())))
                                    .count()
                            > 1) {
                area.remove(site);
                log.say(Style.INFO, () -> "A band finds the party behind it, and scatters. Its pass is open.");
            }
        }
        chart(area);
    }

    /** Shows the ways to the sites that are known from afar, as they lie now. */
    private static void chart(Area area) {
        List<Spot> lost = area.knownSites().stream()
                .map(Site::spot)
                .filter(spot -> !area.plans().reaches(spot))
                .toList();
        if (!lost.isEmpty()) {
            ShortestPaths ways = ShortestPaths.throughBands(area, false);
            lost.stream()
                    .filter(ways::reaches)
                    .flatMap(spot -> ways.wayTo(spot).stream())
                    .forEach(spot -> area.reveal(spot.x(), spot.y(), spot.x(), spot.y()));
        }
    }

    /** Nothing is beyond the party's level, every kind of goods is there, and so is the best potion of health. */
    @Override
    public List<String> stock(int stage, List<? extends HeroView> party, Dice dice) {
        int level = party.stream().mapToInt(HeroView::level).max().orElseThrow();
        List<Good> usable = catalog.goods().stream()
                .filter(good -> good.minLevel() <= level)
                .toList();
        Set<Good> stock = new HashSet<>();
        for (Class<? extends Good> type : List.of(Weapon.class, Armor.class, Spell.class, Potion.class)) {
            List<Good> ofType = usable.stream().filter(type::isInstance).toList();
            int newest = ofType.stream().mapToInt(Good::minLevel).max().orElse(0);
            List<Good> fresh = ofType.stream()
                    .filter(good -> good.minLevel() >= Math.min(newest, level - OLDEST_GOODS)
                            || !Collections.disjoint(
                                    good.tags(), regions.get(stage).tags()))
                    .toList();
            stock.addAll(dice.shuffled(fresh).subList(0, (fresh.size() * road.stock() + 99) / 100));
        }
        usable.stream()
                .filter(good -> good instanceof Potion potion && potion.stats().equals(List.of(Stat.HEALTH)))
                .reduce((humbler, finer) -> finer)
                .ifPresent(stock::add);
        return usable.stream().filter(stock::contains).map(catalog::key).toList();
    }

    @Override
    public Optional<Navigation> navigation() {
        return Optional.of(Navigation.THRIFTY);
    }

    @Override
    public Scale scale(int stage, int heroes) {
        return bands.get(stage).generator().scaleFor(heroes);
    }
}
