package dev.stoa.rpg.adventure;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import dev.stoa.rpg.world.Stage;
import dev.stoa.rpg.world.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The whole state of one game. Only a {@link Command} changes it. */
public final class Adventure {
    private final Setting setting;
    private final Dice dice;
    private final Dice fightDice;
    final List<Hero> heroes = new ArrayList<>();
    final List<Offer> offers = new ArrayList<>();
    int stage;
    FightStatistics tally = FightStatistics.NONE;

    @Nullable
    Area area;

    @Nullable
    Fight fight;
    /** Where the monsters of the present fight stand, unless they came from nowhere. */
    @Nullable
    Spot lair;

    /** What the game is waiting for. */
    public enum Phase {
        MUSTER,
        MAP,
        FIGHT,
        PROMOTION,
        VICTORY,
        DEFEAT
    }

    /** A level-up whose perk is still to be chosen. Its perks are drawn when its turn comes. */
    public record Offer(String hero, List<String> perks) {}

    public Adventure(Setting setting, Dice dice) {
        this.setting = setting;
        this.dice = dice;
        fightDice = dice.stream("fights");
    }

    public Phase phase() {
        if (area == null) {
            return Phase.MUSTER;
        }
        if (fight != null) {
            return Phase.FIGHT;
        }
        if (tally.bosses() == setting.world().stages().size()) {
            return Phase.VICTORY;
        }
        if (setting.scenario().lives() > 0 && livesLeft() == 0) {
            return Phase.DEFEAT;
        }
        return offers.isEmpty() ? Phase.MAP : Phase.PROMOTION;
    }

    public Setting setting() {
        return setting;
    }

    public List<Hero> heroes() {
        return Collections.unmodifiableList(heroes);
    }

    public @Nullable Hero hero(String id) {
        for (Hero hero : heroes) {
            if (hero.id().equals(id)) {
                return hero;
            }
        }
        return null;
    }

    public Area area() {
        return Objects.requireNonNull(area, "The party has not set out.");
    }

    public Fight fight() {
        return Objects.requireNonNull(fight, "There is no fight.");
    }

    public Stage stage() {
        return setting.world().stages().get(stage);
    }

    /** From 1. */
    public int stageNumber() {
        return stage + 1;
    }

    public FightStatistics tally() {
        return tally;
    }

    public Offer offer() {
        return offers.get(0);
    }

    /** The hero who is choosing a perk. */
    public Hero promoted() {
        return Objects.requireNonNull(hero(offer().hero()));
    }

    /** The site that the party stands on. */
    public @Nullable Site here() {
        return area().site(area().party());
    }

    /** The site whose monsters the party is fighting. */
    public @Nullable Site lair() {
        return lair == null ? null : area().site(lair);
    }

    public boolean facingBoss() {
        Site site = lair();
        return site != null && site.kind() == Site.Kind.BOSS;
    }

    public boolean atMarket() {
        return area().terrain(area().party()) == Terrain.MARKET;
    }

    public int livesLeft() {
        return Math.max(0, setting.scenario().lives() - tally.defeats());
    }

    public int level() {
        return heroes.stream().mapToInt(Hero::level).max().orElse(0);
    }

    public long money() {
        return heroes.stream().mapToLong(hero -> hero.inventory().money()).sum();
    }

    public long score() {
        Rulebook rules = setting.rules();
        long points = (long) tally.wins() * rules.scorePerWin()
                + (long) tally.bosses() * rules.scorePerBoss()
                + (phase() == Phase.VICTORY ? (long) livesLeft() * rules.scorePerLife() : 0);
        return points * setting.difficulty().score() / 100;
    }

    /** Each concern has dice of its own, so that a seed gives the same maps however the fights go. */
    Dice dice(String concern) {
        return dice.stream(concern);
    }

    Dice fightDice() {
        return fightDice;
    }

    void enter(int newStage) {
        stage = newStage;
        area = setting.world().create(stage, heroes.size(), dice("map-" + stage));
    }
}
