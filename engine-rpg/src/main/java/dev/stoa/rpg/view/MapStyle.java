package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Site;
import java.util.List;

/** How one kind of world is drawn, described and moved through. Guice binds that of the scenario. */
public interface MapStyle {
    /**
     * The sentences that differ from one kind of world to another.
     *
     * @param ground what a tile with nothing on it is
     * @param moving how to move on
     * @param movingMore what follows that where there is room
     * @param healing how to heal, after the key for potions
     * @param boss the warning beside a boss
     */
    record Words(String ground, String moving, String movingMore, String healing, String boss) {}

    Words words();

    /** The characters of a tile that has some sign. */
    Span tile(Span sign);

    /** Whether an unseen tile beside known ground gets a sign. */
    boolean marksFog();

    /** Whether walls are drawn even where they are far from any ground. */
    boolean drawsAllWalls();

    /** What the legend says of the ground. */
    List<Text> legend(AdventureView game);

    /** Whether the map's description gives the way to a known site. */
    boolean describes(AreaView area, Site site);

    /** The menu items for going many steps at once. */
    List<MenuItem> journeys(AdventureView game);
}
