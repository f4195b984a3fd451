package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.ExtensionView;
import dev.stoa.rpg.spi.MechanicAction;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gathers what the mechanics of a game add to its screens. */
public record ActiveScreens(Map<String, Provider<MechanicScreens>> screens) {
    /** The shortcuts that the game itself may use, so that an added one never has to move. */
    static final String MAP_KEYS = "abdefgnoprstwx";

    static final String FIGHT_KEYS = "acdefgrsw";
    private static final String OWN_PAGE_KEYS = "ijmvq";
    private static final String ADDED_PAGE_KEYS = "klh0987654";

    @Inject
    public ActiveScreens {}

    private Stream<MechanicScreens> of(AdventureView game) {
        return game.mechanics().all().stream()
                .flatMap(slot -> Stream.ofNullable(screens.get(slot.id())))
                .map(Provider::get);
    }

    /** What each has to add, in the order of the mechanics. */
    <T> List<T> each(AdventureView game, Function<MechanicScreens, Optional<T>> part) {
        return of(game).flatMap(own -> part.apply(own).stream()).toList();
    }

    <T> Optional<T> first(AdventureView game, Function<MechanicScreens, Optional<T>> part) {
        return each(game, part).stream().findFirst();
    }

    <T> List<T> all(AdventureView game, Function<MechanicScreens, List<T>> parts) {
        return of(game).flatMap(own -> parts.apply(own).stream()).toList();
    }

    static List<View> panels(AdventureView game) {
        return game.mechanics().all().stream()
                .flatMap(slot -> slot.panels(new ExtensionView(game)).stream())
                .toList();
    }

    /** Each has the key that it asks for if that is free, and else the next that is. */
    static List<Page> pages(AdventureView game) {
        FreeKeys keys = new FreeKeys(MAP_KEYS + FIGHT_KEYS + OWN_PAGE_KEYS + "uyz123");
        return game.mechanics().all().stream()
                .flatMap(slot -> slot.pages(new ExtensionView(game)).stream())
                .flatMap(
                        page -> keys
                                .take(page.key() + ADDED_PAGE_KEYS)
                                .map(key -> new Page(key, page.title(), page.body()))
                                .stream())
                .toList();
    }

    /** The keys that are left for the actions of extensions, beside those that the game has {@code taken}. */
    static FreeKeys keysBeside(String taken) {
        return new FreeKeys(taken + OWN_PAGE_KEYS + ADDED_PAGE_KEYS);
    }

    /** Gives an item the key that its action would like, or else another. */
    static MenuItem keyed(MenuItem item, MechanicAction<?, ?> action, FreeKeys keys) {
        return action.key()
                .flatMap(key -> keys.take(key.toString()))
                .or(() -> keys.takeFor(action.label()))
                .map(item::withKey)
                .orElse(item);
    }
}
