package dev.stoa.rpg.adventure;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.market.Market;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import dev.stoa.rpg.world.Stage;
import dev.stoa.rpg.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Holds the state of one game. The rules that change it are elsewhere, and only a {@link Command} calls them. */
public final class Adventure implements AdventureView {
    private final Setup setup;
    private final GoodsCatalog catalog;

    private final World world;
    private final Dice dice;
    private final Dice fightDice;
    private final Players players;
    private final Mechanics mechanics;
    final List<Hero> heroes = new ArrayList<>();
    private final List<Hero> heroesToRead = Collections.unmodifiableList(heroes);
    final List<PerkOffer> offers = new ArrayList<>();

    int stage;
    /** The lives that were gained, less those that were given away. */
    int extraLives;
    /** The places of the heroes in the order in which they act; empty while that is the party's. */
    List<Integer> order = List.of();
    /** The monsters that a mechanic has called. They attack before the turn ends, so no save has them. */
    List<MonsterSpawn> ambush = List.of();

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

    Adventure(Setup setup, World world, GoodsCatalog catalog, Mechanics mechanics, Dice dice) {
        this.setup = setup;
        this.catalog = catalog;
        this.mechanics = mechanics;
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
        Phase decision = mechanics.awaited(this);
        return decision != null ? decision : players.isAnyoneCalled() ? Phase.ERRANDS : Phase.MAP;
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
    public Mechanics mechanics() {
        return mechanics;
    }

    /** Replaces the state of the mechanic that has one of this class. */
    public void setMechanicState(Record state) {
        mechanics.set(state);
    }

    /** Tells every mechanic. */
    public void raise(MapEvent event, Log log) {
        mechanics.raise(event, this, log);
    }

    @Override
    public int extraLives() {
        return extraLives;
    }

    /** The last life is never taken. */
    public void addLives(int amount) {
        extraLives += Math.max(amount, Math.min(0, 1 - livesLeft()));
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
    public int stageCount() {
        return world.stages().size();
    }

    @Override
    public List<Hero> heroes() {
        return heroesToRead;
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
    public Dice dice(String concern) {
        return dice.stream(concern);
    }

    Dice fightDice() {
        return fightDice;
    }

    /** The hero behind a view, to be changed. */
    public Hero hero(HeroView view) {
        return Objects.requireNonNull(hero(view.id()));
    }

    /** Takes a share of present health, rounded down, so that nobody faints outside a fight. */
    public void bleed(int percent) {
        heroes.forEach(hero -> hero.hurt(Amounts.percent(hero.health(), percent)));
    }

    /** A gain goes to the first hero. A loss is taken from one purse after another, as far as they have it. */
    public void addGold(int amount) {
        heroes.get(0).inventory().earn(Math.max(0, amount));
        int owed = Math.max(0, -amount);
        for (Hero hero : heroes) {
            int paid = Math.min(owed, hero.gold());
            hero.inventory().pay(paid);
            owed -= paid;
        }
    }

    /** Some monsters at a level, as many and as strong as they are for this party in this stage. */
    public List<MonsterSpawn> band(List<String> monsters, ToIntFunction<String> level) {
        return monsters.stream()
                .limit(scenario().bandLimitFor(heroes.size()))
                .map(id -> new MonsterSpawn(id, level.applyAsInt(id), world.scale(stage, heroes.size()), 0))
                .toList();
    }
}
