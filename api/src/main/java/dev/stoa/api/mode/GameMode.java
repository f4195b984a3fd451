package dev.stoa.api.mode;

import com.google.inject.Module;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.dice.DiceSource;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Rules;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.Options;
import dev.stoa.api.table.TableFormat;
import dev.stoa.api.value.Ref;
import java.util.List;

/**
 * A game that Stoa can host. Give the implementation a public constructor without parameters, and name it in {@code
 * META-INF/services/dev.stoa.api.mode.GameMode}. Stoa makes one at every start, so the constructor should do no work.
 */
public interface GameMode {
    /** {@return what the menu shows} */
    ModeInfo info();

    /**
     * Binds {@link Rules}, and if the mode has them, {@link Bots} and a {@link DiceSource}. Bots may also be bound one by one, through {@link Bots#binder}. Whatever it builds can inject
     * {@link Options}, {@link Content} and {@link Profile}. It is wired once for any number of games.
     *
     * @return the Guice module
     */
    Module module();

    /**
     * Declares the mode's options.
     *
     * @param content playable content, from which choices and defaults may come
     * @return the options, in the order of the setup screen
     */
    default List<Option> options(Content content) {
        return List.of();
    }

    /**
     * Fits the options to a person, such as with a level whose default is the first one unsolved. Bots get {@link #options(Content)}, which must take every value that a new player can choose.
     *
     * @param content playable content
     * @param profile the player's profile
     * @return options with the same names as those of a bot
     * @since 1.1
     */
    default List<Option> options(Content content, Profile profile) {
        return options(content);
    }

    /**
     * Names the seats, each of which a person or a bot takes. Everywhere else a seat is its place in this list, from 0.
     *
     * @param options the values of the mode's options
     * @return up to 16 different names of lower-case letters, digits, hyphens and underscores, as {@code --seat} takes
     *     them; with none there is one seat, {@code player}
     * @since 1.1
     */
    default List<String> seats(Options options) {
        return List.of();
    }

    /** {@return the types of entry that the mode's packs may hold} */
    default List<ContentType> contentTypes() {
        return List.of();
    }

    /**
     * {@return the mode's own implementations of the {@code @Extensible} interfaces in its content}
     *
     * @since 1.1
     */
    default List<Class<? extends Record>> subtypes() {
        return List.of();
    }

    /**
     * Finds the reasons why some content cannot be played.
     *
     * @param content entries that are all well formed, with no dangling {@link Ref}
     * @return every flaw; none if it can be played
     */
    default List<Flaw> review(Content content) {
        return List.of();
    }

    /**
     * Finds what can be played but is not what its author meant. Only {@code stoa check} asks, so it may take seconds, and no pack is skipped for it.
     *
     * @param content playable content
     * @return flaws, which fail the check, and {@link Flaw#note notes}, which do not
     * @since 1.1
     */
    default List<Flaw> audit(Content content) {
        return List.of();
    }

    /** {@return the text tables that {@code stoa import} can turn into a pack for this mode} */
    default List<TableFormat> tables() {
        return List.of();
    }
}
