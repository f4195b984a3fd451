package dev.stoa.app.platform.home;

import dev.stoa.api.game.Profile;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.text.Spelling;
import dev.stoa.app.platform.plugin.ContentLoader;
import dev.stoa.app.platform.plugin.PluginChecker;
import dev.stoa.app.platform.plugin.PluginFinder;
import dev.stoa.app.platform.plugin.PluginRegistry;
import dev.stoa.data.pack.LoadedContent;
import dev.stoa.data.settings.Settings;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The modes, extensions and packs that are installed. All the players in a process share it, from any thread. Each part is
 * read when it is first needed.
 */
public final class Installation {
    /** How many wired modes are kept for the next game with the same settings. */
    private static final int WIRED_KEPT = 16;

    private record WiringKey(GameMode mode, Map<String, String> settings, Profile profile) {}

    private final StoaHome home;
    private final List<Path> extraPlugins;
    private final Consumer<String> warnings;
    /** In the order of their last use. */
    private final Map<WiringKey, WiredMode> wired = new LinkedHashMap<>(WIRED_KEPT, 0.75f, true);

    private @Nullable Settings ownersSettings;
    private @Nullable FileStamps stamps;
    private @Nullable PluginRegistry registry;
    private @Nullable ContentLoader contentLoader;

    /** The {@code home} is that of whoever runs Stoa. It has the plugins folder, and says which plugins are switched off. */
    public Installation(StoaHome home, List<Path> extraPlugins, Consumer<String> warnings) {
        this.home = home;
        this.extraPlugins = List.copyOf(extraPlugins);
        this.warnings = warnings;
    }

    public Path pluginsFolder() {
        return home.plugins();
    }

    private synchronized Settings ownersSettings() {
        if (ownersSettings == null) {
            ownersSettings = home.settings().read(warnings);
        }
        return ownersSettings;
    }

    /** The change holds for this process even if it cannot be stored. */
    public synchronized void switchPlugin(String name, boolean enabled) throws StoreException {
        Settings changed = ownersSettings().withPlugin(name, enabled);
        if (!changed.switchedOff().equals(ownersSettings().switchedOff())) {
            forget();
        }
        ownersSettings = changed;
        home.settings().change(settings -> settings.withPlugin(name, enabled), warnings);
    }

    /** Has every plugin read again when it is next needed. Games that are open keep what they have. */
    public synchronized void forget() {
        registry = null;
        contentLoader = null;
        wired.clear();
    }

    /** Does that if a file in the plugins folder has come, gone or changed since the plugins were read. */
    public synchronized void forgetIfChanged() {
        if (registry != null && !FileStamps.of(List.of(home.plugins())).equals(stamps)) {
            forget();
        }
    }

    /** The paths that {@code --plugin} gave. */
    public List<Path> extraPlugins() {
        return extraPlugins;
    }

    /** Returns an installation that reads the same files afresh, and warns of nothing. */
    public Installation reread() {
        return new Installation(home, extraPlugins, warning -> {});
    }

    public PluginFinder findPlugins() {
        return PluginFinder.search(
                home.plugins(), extraPlugins, ownersSettings().switchedOff(), warnings);
    }

    public synchronized PluginRegistry registry() {
        if (registry == null) {
            stamps = FileStamps.of(List.of(home.plugins()));
            registry = new PluginRegistry(findPlugins(), home.exitedJars(), warnings);
        }
        return registry;
    }

    public synchronized ContentLoader contentLoader() {
        if (contentLoader == null) {
            contentLoader = new ContentLoader(registry(), warnings);
        }
        return contentLoader;
    }

    public LoadedContent content(GameMode mode) {
        return contentLoader().content(mode);
    }

    /** Wires an installed mode with its content, unless a recent game had the same settings and profile. */
    public WiredMode wire(GameMode mode, Map<String, String> settings, Profile profile) {
        WiringKey key = new WiringKey(mode, Map.copyOf(settings), profile);
        synchronized (this) {
            WiredMode known = wired.get(key);
            if (known != null) {
                return known;
            }
        }
        // This runs a mode's code, which may be slow, so no lock is held.
        WiredMode made = WiredMode.of(mode, content(mode).content(), settings, profile);
        synchronized (this) {
            wired.put(key, made);
            if (wired.size() > WIRED_KEPT) {
                wired.remove(wired.keySet().iterator().next());
            }
        }
        return made;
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
        return findMode(id).orElseThrow(() -> new OptionException(whyNoMode(id)));
    }

    private String whyNoMode(String id) {
        List<String> off = registry().switchedOffModeJars();
        String unknown = "There is no mode '" + id + "'"
                + Spelling.hint(
                        id,
                        registry().bareModes().stream()
                                .map(mode -> mode.info().id())
                                .toList());
        return off.stream()
                .filter(jar -> jar.toLowerCase(Locale.ROOT).startsWith(id))
                .findFirst()
                .map(jar -> "The mode '" + id + "' is not loaded, since " + jar
                        + " is switched off; switch it on under Plugins in the menu.")
                .orElse(unknown
                        + (off.isEmpty()
                                ? ""
                                : " It may be in a jar that is switched off, under Plugins in the menu: "
                                        + String.join(", ", off) + "."));
    }
}
