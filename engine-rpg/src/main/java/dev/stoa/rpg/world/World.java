package dev.stoa.rpg.world;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import java.util.List;
import java.util.function.Predicate;

/** The rule that makes a scenario's maps, and says where its monsters come from. */
public interface World {
    /** In the order in which the party crosses them. */
    List<Stage> stages();

    /** Makes a stage's map, with the party at its start. */
    Area create(int stage, int heroes, Predicate<Event> eventIsDue, Dice dice);

    /** Lifts the fog around the party. */
    void look(Area area);

    /** Shows the ways to the sites that are known from afar, as they lie now. */
    default void chart(Area area) {}

    /** Draws the keys of what a market site has for a party that has just reached it. */
    default List<String> stock(int stage, List<? extends HeroView> party, Dice dice) {
        return List.of();
    }

    /** The monsters that fall on the party as it steps on a common tile; none if it is left in peace. */
    List<MonsterSpawn> ambush(List<Hero> party, Dice dice);

    /** Whether every danger stands on the map, so that the party can explore and travel many steps at once. */
    boolean charted();
}
