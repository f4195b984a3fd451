package dev.stoa.app.platform.home;

import dev.stoa.api.game.Profile;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.text.Spelling;
import dev.stoa.app.platform.plugin.ContentLoader;
import dev.stoa.app.platform.plugin.PluginChecker;
import dev.stoa.app.platform.plugin.PluginFinder;
import dev.stoa.app.platform.plugin.PluginRegistry;
import dev.stoa.data.pack.LoadedContent;
import dev.stoa.data.progress.Progress;
import dev.stoa.data.settings.Settings;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What this user has: a home, settings, and modes with their packs. Each is read when it is first needed. */
public final class Installation {
    private final StoaHome home;
    private final List<Path> extraPlugins;
    private final Consumer<String> warnings;
    private @Nullable Settings settings;
    private @Nullable PluginRegistry registry;
    private @Nullable ContentLoader contentLoader;

    public Installation(StoaHome home, List<Path> extraPlugins, Consumer<String> warnings) {
        this.home = home;
        this.extraPlugins = List.copyOf(extraPlugins);
        this.warnings = warnings;
    }

    public StoaHome home() {
        return home;
    }

    public Settings settings() {
        if (settings == null) {
            settings = home.settings().read(warnings);
        }
        return settings;
    }

    /** The change holds for this process even if it cannot be stored. */
    public void change(UnaryOperator<Settings> change) throws StoreException {
        Settings changed = change.apply(settings());
        if (!changed.switchedOff().equals(settings().switchedOff())) {
            registry = null;
            contentLoader = null;
        }
        settings = changed;
        home.settings().change(change, warnings);
    }

    public PluginFinder findPlugins() {
        return PluginFinder.search(home.plugins(), extraPlugins, settings().switchedOff(), warnings);
    }

    public PluginRegistry registry() {
        if (registry == null) {
            registry = new PluginRegistry(findPlugins(), home.exitedJars(), warnings);
        }
        return registry;
    }

    public ContentLoader contentLoader() {
        if (contentLoader == null) {
            contentLoader = new ContentLoader(registry(), warnings);
        }
        return contentLoader;
    }

    public LoadedContent content(GameMode mode) {
        return contentLoader().content(mode);
    }

    /** Progress that cannot be read counts as none, with a warning. */
    private Progress progress(String modeId) {
        try {
            return home.progress(modeId).read(warnings);
        } catch (StoreException e) {
            warnings.accept(e.sentence() + " Its profile and scores are not used.");
            return Progress.NONE;
        }
    }

    public List<HighScore> scores(String modeId) {
        return home.progress(modeId).ranked(progress(modeId));
    }

    /** Runs a mode's code on the player's profile, and blames the profile if only that makes it fail. */
    public <T> T withProfile(String modeId, Function<Profile, T> modeCode) {
        Profile profile = progress(modeId).profile();
        try {
            return modeCode.apply(profile);
        } catch (HostException failure) {
            if (profile.equals(Profile.EMPTY)) {
                throw failure;
            }
            Objects.requireNonNull(modeCode.apply(Profile.EMPTY));
            throw new HostException(
                    failure.getMessage() + " It does not fail for a new player; to begin anew, move "
                            + home.progress(modeId).path() + " and its backup away.",
                    failure);
        }
    }

    /** Tries every plugin, and so warns of each one that is skipped. */
    public List<PluginInfo> plugins() {
        return new PluginChecker(registry(), contentLoader()).summaries();
    }

    public Optional<GameMode> findMode(String id) {
        return registry().mode(id);
    }

    /** Says so if {@code --plugin} gave a pack, which a stored game does not take. */
    public Optional<String> noteOnIgnoredPacks(String noun) {
        return extraPlugins.isEmpty() || !registry().wasGivenAPack()
                ? Optional.empty()
                : Optional.of(
                        "A " + noun
                                + " keeps the content that it was started with, so a pack from --plugin changes only new games.");
    }

    /** Refuses an unknown id as it would an unknown option. */
    public GameMode mode(String id) {
        return findMode(id)
                .orElseThrow(() -> new OptionException("There is no mode '" + id + "'"
                        + Spelling.hint(
                                id,
                                registry().bareModes().stream()
                                        .map(mode -> mode.info().id())
                                        .toList())));
    }
}
