package dev.stoa.app.platform.plugin;

import dev.stoa.api.content.PackFiles;
import dev.stoa.api.host.HostException;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.pack.LoadResult;
import dev.stoa.data.pack.LoadedContent;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.PackLoader;
import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Merges a mode's packs when its content is first asked for, so that the menu opens at once. */
public final class ContentLoader {
    private final PluginRegistry registry;
    private final Consumer<String> warnings;
    private final Map<String, LoadResult> results = new ConcurrentHashMap<>();

    public ContentLoader(PluginRegistry registry, Consumer<String> warnings) {
        this.registry = registry;
        this.warnings = warnings;
    }

    /**
     * Returns a mode's content from all of its packs that work.
     *
     * @throws HostException if even its base packs cannot be played
     */
    public LoadedContent content(GameMode mode) {
        LoadResult result = result(mode);
        return result.content()
                .orElseThrow(() -> new HostException("The mode '" + mode.info().id() + "' cannot be played. "
                        + PluginReport.reason(result.baseProblems())));
    }

    /** Returns a mode's content from its base packs alone, as every installation has it. */
    public LoadedContent baseContent(GameMode mode) {
        return onBase(mode, List.of()).content().orElseGet(() -> content(mode));
    }

    /** Returns the ids of the added packs that have a part in a mode's content. */
    public List<String> addedPackIds(GameMode mode) {
        return registry.addedPacks(mode.info().id()).stream()
                .filter(pack -> !result(mode).skipped().containsKey(pack) && !pack.isEmpty())
                .map(pack -> pack.manifest().orElseThrow().id())
                .toList();
    }

    /** Returns all that is wrong with a mode's base packs. */
    public List<Problem> baseProblems(GameMode mode) {
        return result(mode).baseProblems();
    }

    /** Tries a pack on a mode's base packs alone, and returns all that is wrong with it. */
    public List<Problem> problemsOnBase(GameMode mode, PackFiles files) {
        Pack pack = Pack.of(files);
        return pack.manifest().isEmpty()
                ? pack.problems()
                : onBase(mode, List.of(pack)).problemsOf(pack);
    }

    LoadResult result(GameMode mode) {
        return results.computeIfAbsent(mode.info().id(), id -> {
            List<Pack> added = registry.addedPacks(id);
            LoadResult result = added.isEmpty() || (registry.isBuiltIn(id) && !(mode instanceof ExtendedMode))
                    ? withStandIns(mode, added)
                    : inLimitedTime(mode, added);
            added.forEach(pack -> PluginReport.warn(result.skipped().getOrDefault(pack, List.of()), warnings));
            added.stream()
                    .filter(pack -> !result.skipped().containsKey(pack) && pack.isEmpty())
                    .flatMap(pack -> pack.notes().stream())
                    .forEach(note -> warnings.accept(note.asNote().toString()));
            if (results.isEmpty()) {
                registry.builtInPacks().stream()
                        .filter(pack -> pack.manifest().isEmpty())
                        .forEach(pack -> PluginReport.warn(pack.problems(), warnings));
            }
            return result;
        });
    }

    /** An added pack may take a base pack's place. If the mode cannot be played so, it is skipped like any broken pack. */
    private LoadResult withStandIns(GameMode mode, List<Pack> added) {
        List<Pack> base = registry.basePacks(mode.info().id()).stream()
                .map(pack -> registry.standIn(pack).orElse(pack))
                .toList();
        List<Pack> others = added.stream().filter(pack -> !base.contains(pack)).toList();
        LoadResult result = PackLoader.load(mode, base, others);
        if (result.content().isPresent() || others.size() == added.size()) {
            return result;
        }
        // What the game has gained since the stand-in was written may not fit it.
        LoadResult older = PackLoader.load(
                mode, base.stream().filter(pack -> !pack.isOptional()).toList(), others);
        if (older.content().isPresent()) {
            return older;
        }
        LoadResult without = onBase(mode, others);
        added.stream().filter(base::contains).forEach(standIn -> without.skipped()
                .put(standIn, result.baseProblems()));
        return without;
    }

    private LoadResult onBase(GameMode mode, List<Pack> added) {
        return PackLoader.load(mode, registry.basePacks(mode.info().id()), added);
    }

    /** A jar's mode or extension has been tried on its base packs, but may still hang on what others add. */
    private LoadResult inLimitedTime(GameMode mode, List<Pack> added) {
        try {
            return TimeLimitedCall.run(PluginLoader.TIMEOUT, () -> withStandIns(mode, added));
        } catch (TimeLimitedCall.Failure e) {
            LoadResult bare = onBase(mode, List.of());
            String message = "The mode cannot be set up with the added packs: " + e.getMessage();
            added.forEach(pack -> bare.skipped().put(pack, List.of(new Problem(pack.place(), message))));
            return bare;
        }
    }

    /** Returns the file names of the plugins that are skipped, wholly or in part, but for packs that are known to be for other modes. */
    public List<String> skippedPlugins(GameMode mode) {
        LoadResult result = result(mode);
        return registry.pluginsSoFar().stream()
                .filter(plugin -> !plugin.problems().isEmpty()
                        || plugin.packs().stream()
                                .anyMatch(pack -> result.skipped().containsKey(pack) || registry.isStray(pack)))
                .map(plugin -> Plugin.nameOf(plugin.path()))
                .toList();
    }
}
