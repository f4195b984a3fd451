package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Road;
import dev.stoa.rpg.market.Market;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import dev.stoa.rpg.world.Stage;
import dev.stoa.rpg.world.Terrain;
import dev.stoa.rpg.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The whole state of one game. Only a {@link Command} changes it. */
public final class Adventure implements AdventureView {
    private final Setup setup;
    private final GoodsCatalog catalog;
    private final Optional<Condition> thirst;
    private final World world;
    private final Dice dice;
    private final Dice fightDice;
    private final Players players;
    final List<Hero> heroes = new ArrayList<>();
    final List<PerkOffer> offers = new ArrayList<>();
    final Journal journal = new Journal();
    int stage;
    FightStatistics statistics = FightStatistics.NONE;

    @Nullable
    Area area;

    @Nullable
    Fight fight;
    /** Where the monsters of the present fight stand, unless they came from nowhere. */
    @Nullable
    Spot lairSpot;

    /** A level-up whose perk is still to be chosen. Its perks are drawn when its turn comes. */
    public record PerkOffer(
            String hero,
            List<String> perks,
            @OmitEmpty @Default("false") boolean skills) {}

    Adventure(Setup setup, World world, GoodsCatalog catalog, Content content, Dice dice) {
        this.setup = setup;
        this.catalog = catalog;
        this.thirst = setup.scenario().road().map(road -> content.get(Condition.class, road.thirst()));
        this.world = world;
        this.dice = dice;
        this.players = new Players(this, setup.players());
        fightDice = dice.stream("fights");
    }

    @Override
    public Phase phaseBehindVote() {
        if (area == null) {
            return Phase.PARTY_SELECTION;
        }
        if (fight != null) {
            return Phase.FIGHT;
        }
        if (statistics.bosses() == stageCount()) {
            return Phase.VICTORY;
        }
        if (scenario().lives() > 0 && livesLeft() == 0) {
            return Phase.DEFEAT;
        }
        if (!offers.isEmpty()) {
            return Phase.PERK_CHOICE;
        }
        if (!journal.offered.isEmpty()) {
            return Phase.RELIC_CHOICE;
        }
        return journal.atEvent ? Phase.EVENT : players.isAnyoneCalled() ? Phase.ERRANDS : Phase.MAP;
    }

    @Override
    public Players players() {
        return players;
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public Journal journal() {
        return journal;
    }

    @Override
    public Market market() {
        Site site = here();
        return site == null || site.kind() != Site.Kind.MARKET
                ? stage().market()
                : new Market(
                        site.holds().stream()
                                .map(key -> catalog.get(key, Good.class))
                                .toList(),
                        rules());
    }

    @Override
    public boolean charted() {
        return world.charted();
    }

    @Override
    public int stageCount() {
        return world.stages().size();
    }

    @Override
    public List<Hero> heroes() {
        return Collections.unmodifiableList(heroes);
    }

    @Override
    public @Nullable Hero hero(String id) {
        for (Hero hero : heroes) {
            if (hero.id().equals(id)) {
                return hero;
            }
        }
        return null;
    }

    @Override
    public Area area() {
        return Objects.requireNonNull(area, "The party has not set out.");
    }

    @Override
    public Fight fight() {
        return Objects.requireNonNull(fight, "There is no fight.");
    }

    @Override
    public Stage stage() {
        return world.stages().get(stage);
    }

    @Override
    public int stageNumber() {
        return stage + 1;
    }

    @Override
    public FightStatistics statistics() {
        return statistics;
    }

    @Override
    public PerkOffer offer() {
        return offers.get(0);
    }

    /** The site whose monsters the party is fighting. */
    @Nullable
    Site lair() {
        return lairSpot == null ? null : area().site(lairSpot);
    }

    @Override
    public boolean facingBoss() {
        Site site = lair();
        return site != null && site.kind() == Site.Kind.BOSS;
    }

    /** Each concern has dice of its own, so that a seed gives the same maps however the fights go. */
    Dice dice(String concern) {
        return dice.stream(concern);
    }

    Dice fightDice() {
        return fightDice;
    }

    /** The hero behind a view, to be changed. */
    Hero hero(HeroView view) {
        return Objects.requireNonNull(hero(view.id()));
    }

    void setOut(List<Hero> party) {
        heroes.clear();
        heroes.addAll(party);
        unite();
        enter(0);
    }

    /** Gives the heroes what they have in common, at the start and after a restore. */
    void unite() {
        for (Hero hero : heroes) {
            hero.carry(journal.relics());
            if (scenario().sharedBag() && !hero.equals(heroes.get(0))) {
                hero.inventory().share(heroes.get(0).inventory());
            }
        }
        addWater(0);
    }

    /** The heroes are thirsty for as long as there is none. */
    void addWater(int amount) {
        journal.water = Math.max(0, Math.min(waterCapacity(), journal.water + amount));
        thirst.ifPresent(condition -> heroes.forEach(hero -> {
            if (journal.water == 0) {
                hero.conditions()
                        .addTrait(condition, scenario().road().orElseThrow().thirstAmount());
            } else {
                hero.conditions().removeTrait(condition);
            }
        }));
    }

    /** Takes a share of present health, rounded down, so that nobody faints outside a fight. */
    void bleed(int percent) {
        heroes.forEach(hero -> hero.hurt(Amounts.percent(hero.health(), percent)));
    }

    /** Takes a site off the map, and with it its rival. */
    void useUp(Site site, Log log) {
        area().remove(site);
        journal.sitesVisited += onRoad() && site.kind() != Site.Kind.EXIT ? 1 : 0;
        site.rival().map(area()::site).ifPresent(rival -> {
            area().remove(rival);
            if (rival.hostile()) {
                area().set(rival.spot(), Terrain.BLOCKED);
            }
            log.say(
                    Style.WARNING,
                    () -> rival.hostile()
                            ? "Rocks come down, and close the other pass of the fork."
                            : "There is no time left for the " + rival.kind().word() + ".");
        });
    }

    void chart() {
        world.chart(area());
    }

    void greet(Log log) {
        if (!stage().line().isEmpty()) {
            log.say(Style.SPECIAL, () -> stage().line());
        }
    }

    /** Puts the party on a free tile and looks around. */
    void moveTo(Spot spot, Log log) {
        area().placeParty(spot);
        world.look(area());
        scenario().road().ifPresent(road -> spendWater(road, log));
        Site site = area().site(spot);
        if (site != null && !site.visited() && site.kind() != Site.Kind.MARKET) {
            area().put(site.asVisited());
            if (!site.isEvent()) {
                log.say(
                        Style.INFO,
                        () -> site.line().isEmpty()
                                ? "You find a " + site.kind().word() + "."
                                : site.line());
            }
        }
    }

    /** A market opens where a walk ends, and not where it passes. So does an event that the party came for, unless that would lose another prize. */
    void halt(Spot goal, Log log) {
        Site site = here();
        if (site != null && site.kind() == Site.Kind.MARKET && !site.visited()) {
            openMarket(site);
            log.say(Style.GAIN, () -> "The market fills the water skins, this once.");
        }
        journal.atEvent = site != null
                && site.isEvent()
                && site.spot().equals(goal)
                && area().rivalOf(site).isEmpty();
    }

    private void spendWater(Road road, Log log) {
        if (journal.water == 0) {
            bleed(road.thirstDamage());
            return;
        }
        addWater(-1);
        if (journal.water == 0) {
            log.say(
                    Style.DANGER,
                    () -> "The water is gone. Everyone is "
                            + thirst.orElseThrow().name() + ", and each step costs " + road.thirstDamage()
                            + "% of their health.");
        }
    }

    private void openMarket(Site site) {
        area().put(site.asVisited().holding(world.stock(stage, heroes, dice("stock"))));
        addWater(waterCapacity());
        journal.sitesVisited++;
    }

    /** The monsters that fall on the party where it stands; none if it is left in peace. */
    List<MonsterSpawn> ambush() {
        return world.ambush(heroes, fightDice);
    }

    void enter(int newStage) {
        stage = newStage;
        area = world.create(stage, heroes.size(), journal::isDue, dice("map-" + stage));
        if (onRoad()) {
            List<Site> sites =
                    area.sites().stream().filter(site -> !site.isSight()).toList();
            journal.sites += sites.size();
            sites.stream().filter(Site::isEvent).forEach(site -> journal.eventsPlaced.addAll(site.holds()));
            openMarket(Objects.requireNonNull(here()));
        }
    }
}
