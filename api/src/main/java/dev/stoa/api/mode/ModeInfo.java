package dev.stoa.api.mode;

import dev.stoa.api.value.Internal;
import dev.stoa.api.view.Picture;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** How a mode presents itself. Immutable. */
public final class ModeInfo {
    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9_-]{0,39}");

    private final String id;
    private final String title;
    private final String summary;
    private final String help;
    private final Set<Feature> features;
    private final int release;
    private final Optional<Picture> picture;

    private ModeInfo(
            String id,
            String title,
            String summary,
            String help,
            Set<Feature> features,
            int release,
            Optional<Picture> picture) {
        this.picture = picture;
        this.release = release;
        this.features = features;
        this.id = id;
        this.title = title;
        this.summary = summary;
        this.help = help;
    }

    /**
     * Presents a mode.
     *
     * @param id what commands, packs and saves call it: up to 40 lower-case letters, digits, hyphens and underscores
     * @param title its name in the menu
     * @param summary one sentence for the menu
     * @return the information, with the summary as its help
     * @throws IllegalArgumentException if the id has another form
     */
    public static ModeInfo of(String id, String title, String summary) {
        if (!ID.matcher(id).matches()) {
            throw new IllegalArgumentException("The mode id '" + id
                    + "' must be 1 to 40 lower-case letters, digits, hyphens and underscores, and start with a letter"
                    + " or digit.");
        }
        return new ModeInfo(
                id,
                Objects.requireNonNull(title),
                Objects.requireNonNull(summary),
                summary,
                Set.of(),
                1,
                Optional.empty());
    }

    /**
     * Adds the rules that {@code ?} shows. The front end explains its own keys.
     *
     * @param text paragraphs, each on one line
     * @return the changed information
     */
    public ModeInfo withHelp(String text) {
        return new ModeInfo(id, title, summary, Objects.requireNonNull(text), features, release, picture);
    }

    /**
     * Adds a picture of the game, which the menu and the setup screen show.
     *
     * @param drawing up to 44 columns by 14 rows, to fit the smallest screen
     * @return the changed information
     * @since 1.2
     */
    public ModeInfo withPicture(Picture drawing) {
        return new ModeInfo(id, title, summary, help, features, release, Optional.of(drawing));
    }

    /**
     * {@return its picture, if it has one}
     *
     * @since 1.2
     */
    public Optional<Picture> picture() {
        return picture;
    }

    /**
     * Asks for features, beside any that it has.
     *
     * @param wanted such as {@code UNDO, HINTS}
     * @return the changed information
     * @since 1.1
     */
    public ModeInfo with(Feature... wanted) {
        Set<Feature> more = new HashSet<>(features);
        more.addAll(List.of(wanted));
        return new ModeInfo(id, title, summary, help, more, release, picture);
    }

    /**
     * Gives the mode {@link Feature#ADDED_LATER}, and lists it after the modes that earlier releases added.
     *
     * @param number the release that brought it, where the jar's first was 0; the feature alone stands for 1
     * @return the changed information
     * @since 1.2
     */
    @Internal
    public ModeInfo addedInRelease(int number) {
        return new ModeInfo(id, title, summary, help, features, number, picture).with(Feature.ADDED_LATER);
    }

    /**
     * {@return the release that brought the mode, by which menus are sorted; 0 unless it was added later}
     *
     * @since 1.2
     */
    @Internal
    public int release() {
        return has(Feature.ADDED_LATER) ? release : 0;
    }

    /**
     * {@return whether the mode asked for a feature}
     *
     * @param feature the feature
     * @since 1.1
     */
    public boolean has(Feature feature) {
        return features.contains(feature);
    }

    /** {@return what commands, packs and saves call the mode} */
    public String id() {
        return id;
    }

    /** {@return its name in the menu} */
    public String title() {
        return title;
    }

    /** {@return one sentence for the menu} */
    public String summary() {
        return summary;
    }

    /** {@return the rules that {@code ?} shows} */
    public String help() {
        return help;
    }
}
