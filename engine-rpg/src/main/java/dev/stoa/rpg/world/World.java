package dev.stoa.rpg.world;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.Scale;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The rule that makes a scenario's maps, and says where its monsters come from. */
public interface World {
    /** In the order in which the party crosses them. */
    List<Stage> stages();

    /** Makes a stage's map, with the party at its start. */
    Area create(int stage, int heroes, Predicate<Event> eventIsDue, Dice dice);

    /** Lifts the fog around the party. */
    void look(Area area);

    /** Is called when the party has won a fight for a site, and stands there. */
    default void afterWin(Area area, Log log) {}

    /** Draws the keys of what a market site has for a party that has just reached it. */
    default List<String> stock(int stage, List<? extends HeroView> party, Dice dice) {
        return List.of();
    }

    /** The monsters that fall on the party as it steps on a common tile; none if it is left in peace. */
    default List<MonsterSpawn> ambush(List<Hero> party, Dice dice, Log log) {
        return List.of();
    }

    /** How the party finds its way over many steps; nothing if it only walks step by step. */
    Optional<Navigation> navigation();

    /** How the monsters of a stage differ from their kind, against so many heroes. */
    Scale scale(int stage, int heroes);
}
