package dev.stoa.app.platform.home;

import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.text.Spelling;
import dev.stoa.app.platform.plugin.Library;
import dev.stoa.data.settings.Settings;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What this user has: a home, settings, and modes with their packs. Each is read when it is first needed. */
public final class Installation {
    private final StoaHome home;
    private final List<Path> extraPlugins;
    private final Consumer<String> warnings;
    private @Nullable Settings settings;
    private @Nullable Library library;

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
            try {
                settings = home.settings().read();
            } catch (StoreException e) {
                warnings.accept(e.sentence() + " The default settings apply.");
                settings = Settings.DEFAULT;
            }
        }
        return settings;
    }

    /** The change holds for this process even if it cannot be stored. */
    public void change(UnaryOperator<Settings> change) throws StoreException {
        Settings changed = change.apply(settings());
        if (!changed.switchedOff().equals(settings().switchedOff())) {
            library = null;
        }
        settings = changed;
        home.settings().change(change);
    }

    public Library library() {
        if (library == null) {
            library = Library.discover(
                    home.plugins(), extraPlugins, home.exitedJars(), settings().switchedOff(), warnings);
        }
        return library;
    }

    public Optional<GameMode> findMode(String id) {
        return library().modes().stream()
                .filter(mode -> mode.info().id().equals(id))
                .findFirst();
    }

    /** Says so if {@code --plugin} gave a pack, which a stored game does not take. */
    public Optional<String> noteOnIgnoredPacks(String noun) {
        return extraPlugins.isEmpty() || !library().wasGivenAPack()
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
                                library().modes().stream()
                                        .map(mode -> mode.info().id())
                                        .toList())));
    }
}
