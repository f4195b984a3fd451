package dev.stoa.api.mode;

import com.google.inject.Module;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentProvider;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.game.Bots;
import java.util.List;

/**
 * Adds to a mode: bots to any, and code and content types to one that publishes interfaces for them. Give the implementation a
 * public constructor without parameters, and name it in {@code META-INF/services/dev.stoa.api.mode.ModeExtension}. Its packs
 * come through a {@link ContentProvider}, as a mode's do.
 *
 * <p>A game depends on an extension that adds anything but bots, and a save also on one whose bot has a seat in it.
 *
 * @since 1.1
 */
public interface ModeExtension {
    /** {@return what lists and saves call it: up to 40 lower-case letters, digits, hyphens and underscores} */
    String id();

    /** {@return the id of the mode that it extends} */
    String mode();

    /**
     * Adds to the mode's multibindings, such as {@link Bots#binder}. It is installed beside the mode's module, so what it
     * builds can inject what the mode's classes can. It cannot replace a binding.
     *
     * @return the Guice module
     */
    default Module module() {
        return binder -> {};
    }

    /** {@return further types of entry that the mode's packs may hold} */
    default List<ContentType> contentTypes() {
        return List.of();
    }

    /** {@return further implementations of the {@code @Extensible} interfaces in the mode's content} */
    default List<Class<? extends Record>> subtypes() {
        return List.of();
    }

    /**
     * Finds the reasons why some content cannot be played with this extension.
     *
     * @param content entries that are all well formed, with no dangling reference
     * @return every flaw; none if it can be played
     */
    default List<Flaw> review(Content content) {
        return List.of();
    }
}
