package dev.stoa.ui.menu;

import dev.stoa.api.internal.match.Lobby;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A menu outside a game. Full screen shows it as a {@code MenuScreen}, and plain mode as a {@code PlainMenu}. */
public interface MenuModel {
    String title();

    /** The title in plain mode, which has no border in which to say what a key does. */
    default String plainTitle() {
        return title();
    }

    /** Reads the entries. A front end asks again after each command. */
    List<MenuEntry> entries();

    /** Whether choosing an entry only switches something, so that Space does it too. */
    default boolean isListOfSwitches() {
        return false;
    }

    /** What to say in place of an empty list. */
    default String whenEmpty() {
        return "There is nothing here.";
    }

    /** The lobby whose changes it shows as they come. Such a menu also stays open behind a game that is chosen in it. */
    default Optional<Lobby> follows() {
        return Optional.empty();
    }

    /** How often a screen reads the entries again, if they can change with no word of it. */
    default Optional<Duration> rereadEvery() {
        return Optional.empty();
    }
}
