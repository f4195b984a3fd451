package dev.stoa.rpg.view;

import com.google.inject.Binder;
import com.google.inject.multibindings.MapBinder;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.world.Site;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a mechanic of the game's own adds to the screens, beyond its panels and pages. It is bound under the mechanic's id. */
public interface MechanicScreens {
    /**
     * The words for a site.
     *
     * @param preview what it offers, for a party that is still away
     * @param prompt the same for one that stands on it
     */
    record SiteWords(String name, String preview, String prompt) {}

    static MapBinder<String, MechanicScreens> binder(Binder binder) {
        return MapBinder.newMapBinder(binder, String.class, MechanicScreens.class);
    }

    /** The scene of the decision that the game waits for, if that is this mechanic's. */
    default Optional<Scene> scene(AdventureView game) {
        return Optional.empty();
    }

    /** The words for a site that is this mechanic's. */
    default Optional<SiteWords> words(AdventureView game, Site site) {
        return Optional.empty();
    }

    /** The menu items for its commands at the site that the party stands on. */
    default List<MenuItem> itemsAt(AdventureView game, Site site) {
        return List.of();
    }

    /** What beating a site's monsters pays beside gold and experience, such as {@code a relic}. */
    default Optional<String> prize(AdventureView game, Site site) {
        return Optional.empty();
    }

    /** What it warns of on the map. */
    default Optional<Text> warning(AdventureView game) {
        return Optional.empty();
    }

    /** A sentence for the screen that follows a boss's fall. */
    default Optional<String> afterBoss(AdventureView game) {
        return Optional.empty();
    }

    /** Its panels on the journal's page. */
    default List<View> journal(AdventureView game) {
        return List.of();
    }

    /** Its panel in a large window, in full and in short. The supplier is called later, and must not read the game. */
    default Optional<Supplier<List<View>>> sheet(AdventureView game) {
        return Optional.empty();
    }

    /** A line for the ending. */
    default Optional<Text> summary(AdventureView game) {
        return Optional.empty();
    }
}
