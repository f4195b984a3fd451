package dev.stoa.rpg.adventure;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import dev.stoa.rpg.world.Stage;
import dev.stoa.rpg.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The whole state of one game. Only a {@link Command} changes it. */
public final class Adventure implements AdventureView {
    private final Scenario scenario;
    private final Rulebook rules;
    private final Difficulty difficulty;
    private final World world;
    private final Dice dice;
    private final Dice fightDice;
    final List<Hero> heroes = new ArrayList<>();
    final List<PerkOffer> offers = new ArrayList<>();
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
    public record PerkOffer(String hero, List<String> perks) {}

    Adventure(Scenario scenario, Rulebook rules, Difficulty difficulty, World world, Dice dice) {
        this.scenario = scenario;
        this.rules = rules;
        this.difficulty = difficulty;
        this.world = world;
        this.dice = dice;
        fightDice = dice.stream("fights");
    }

    @Override
    public Phase phase() {
        if (area == null) {
            return Phase.PARTY_SELECTION;
        }
        if (fight != null) {
            return Phase.FIGHT;
        }
        if (statistics.bosses() == stageCount()) {
            return Phase.VICTORY;
        }
        if (scenario.lives() > 0 && livesLeft() == 0) {
            return Phase.DEFEAT;
        }
        return offers.isEmpty() ? Phase.MAP : Phase.PERK_CHOICE;
    }

    @Override
    public Scenario scenario() {
        return scenario;
    }

    @Override
    public Rulebook rules() {
        return rules;
    }

    @Override
    public Difficulty difficulty() {
        return difficulty;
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
        enter(0);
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
        Site site = area().site(spot);
        if (site != null && !site.visited()) {
            area().put(site.asVisited());
            log.say(
                    Style.INFO,
                    () -> site.line().isEmpty() ? "You find a " + site.kind().word() + "." : site.line());
        }
    }

    /** The monsters that fall on the party where it stands; none if it is left in peace. */
    List<MonsterSpawn> ambush() {
        return world.ambush(heroes, fightDice);
    }

    void enter(int newStage) {
        stage = newStage;
        area = world.create(stage, heroes.size(), dice("map-" + stage));
    }
}
