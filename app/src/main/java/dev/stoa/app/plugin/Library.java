package dev.stoa.app.plugin;

import dev.stoa.api.content.PackFiles;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.host.Printable;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.text.Spelling;
import dev.stoa.data.pack.LoadedContent;
import dev.stoa.data.pack.Loading;
import dev.stoa.data.pack.Manifest;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.PackLoader;
import dev.stoa.data.text.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The installed modes and their content. Everything is put off until it is asked for, so that the menu opens at once.
 * What is broken is skipped, with one warning.
 */
public final class Library {
    private final List<Path> paths;
    private final Predicate<Path> switchedOff;
    private final Consumer<String> warnings;
    private final BuiltIns builtIns;
    private final Map<String, GameMode> modes = new TreeMap<>();
    private final List<Plugin> plugins = new ArrayList<>();
    private final Map<String, Loading> loadings = new HashMap<>();
    private final Set<Problem> warned = new HashSet<>();
    private boolean opened;

    private Library(List<Path> paths, Predicate<Path> switchedOff, Consumer<String> warnings) {
        this.paths = paths;
        this.switchedOff = switchedOff;
        this.warnings = warnings;
        this.builtIns = new BuiltIns(warnings);
    }

    /**
     * Looks for plugins, and opens none yet.
     *
     * @param extraPlugins these win over the folder's where an id is used twice
     * @param switchedOff the file names of plugins that must not be loaded
     */
    public static Library discover(
            Path pluginsFolder, List<Path> extraPlugins, Set<String> switchedOff, Consumer<String> warnings) {
        Set<String> names = Set.copyOf(switchedOff);
        Predicate<Path> off = path -> names.contains(Plugin.nameOf(path));
        for (Path path : extraPlugins) {
            if (off.test(path)) {
                warnings.accept(Printable.line("Skipped " + path + ": it is switched off on the plugins screen."));
            }
        }
        return new Library(PluginPaths.of(extraPlugins, pluginsFolder, warnings), off, warnings);
    }

    /** Returns a library for checking: it has these plugins too, ahead of all others, and gives no warnings. */
    public Library checking(List<Path> subjects) {
        List<Path> all = new ArrayList<>(subjects);
        all.addAll(paths);
        return new Library(PluginPaths.distinct(all), switchedOff.and(path -> !subjects.contains(path)), warning -> {});
    }

    /** Returns the modes that work, by id. */
    public synchronized List<GameMode> modes() {
        open();
        return List.copyOf(modes.values());
    }

    /**
     * Returns a mode's content from all of its packs that work.
     *
     * @throws HostException if even its base packs cannot be played
     */
    public synchronized LoadedContent content(GameMode mode) {
        Loading loading = loading(mode);
        return loading.content()
                .orElseThrow(() -> new HostException("The mode '" + mode.info().id() + "' cannot be played. "
                        + Verdict.reason(loading.baseProblems())));
    }

    /** Returns a mode's content from its base packs alone, as every installation has it. */
    public synchronized LoadedContent baseContent(GameMode mode) {
        open();
        return PackLoader.load(mode, basePacks(mode.info().id(), plugins), List.of())
                .content()
                .orElseGet(() -> content(mode));
    }

    /** Tries a pack on a mode's base packs alone, and returns all that is wrong with it. */
    public synchronized List<Problem> problemsOnBase(GameMode mode, PackFiles files) {
        open();
        Pack pack = Pack.of(files);
        return pack.manifest().isEmpty()
                ? pack.problems()
                : problemsOf(pack, PackLoader.load(mode, basePacks(mode.info().id(), plugins), List.of(pack)));
    }

    /** Returns whether a mode comes with Stoa, and not from a plugin. */
    public synchronized boolean isBuiltIn(String modeId) {
        open();
        return modes.containsKey(modeId) && plugins.stream().noneMatch(plugin -> plugin.declares(modeId));
    }

    /** Returns all that is wrong with a mode's base packs. */
    public synchronized List<Problem> baseProblems(GameMode mode) {
        return loading(mode).baseProblems();
    }

    public List<PluginInfo> plugins() {
        return verdicts().stream().map(Verdict::info).toList();
    }

    /** Tries every plugin. */
    public synchronized List<Verdict> verdicts() {
        open();
        List<Verdict> verdicts = new ArrayList<>();
        for (Plugin plugin : plugins) {
            List<Problem> problems = new ArrayList<>(plugin.problems());
            for (Pack pack : plugin.packs()) {
                problems.addAll(modeOf(pack)
                        .map(mode -> problemsOf(pack, loading(mode)))
                        .orElseGet(() -> strayProblems(pack)));
            }
            verdicts.add(new Verdict(plugin.path(), plugin.enabled(), plugin.offers(), plugin.modes(), problems));
        }
        return verdicts;
    }

    private void open() {
        if (opened) {
            return;
        }
        opened = true;
        builtIns.modes().forEach(mode -> modes.putIfAbsent(mode.info().id(), mode));
        for (Path path : paths) {
            Plugin plugin = switchedOff.test(path) ? Plugin.switchedOff(path) : admit(Plugin.open(path));
            plugin.modes().forEach(mode -> modes.put(mode.info().id(), mode));
            plugins.add(plugin);
            warn(plugin.problems());
        }
        plugins.stream()
                .flatMap(plugin -> plugin.packs().stream())
                .filter(pack -> modeOf(pack).isEmpty())
                .forEach(pack -> warn(strayProblems(pack)));
    }

    private Plugin admit(Plugin plugin) {
        Set<String> taken = new HashSet<>(modes.keySet());
        for (GameMode mode : plugin.modes()) {
            String id = mode.info().id();
            if (!taken.add(id)) {
                String holder = Stream.concat(
                                plugins.stream(), Stream.of(plugin).filter(same -> !modes.containsKey(id)))
                        .filter(other -> other.declares(id))
                        .map(other -> other.path().toString())
                        .findFirst()
                        .orElse("a mode that comes with Stoa");
                return Plugin.broken(plugin.path(), "The mode id '" + id + "' is taken by " + holder + ".");
            }
        }
        return plugin.tried(id -> basePacks(id, List.of(plugin)));
    }

    private Loading loading(GameMode mode) {
        open();
        return loadings.computeIfAbsent(mode.info().id(), id -> {
            List<Pack> added = packsFor(
                    id,
                    plugins.stream().filter(plugin -> !plugin.declares(id)).flatMap(plugin -> plugin.packs().stream()));
            Loading loading = PackLoader.load(mode, basePacks(id, plugins), added);
            added.forEach(pack -> warn(loading.skipped().getOrDefault(pack, List.of())));
            builtIns.packs().stream().filter(pack -> pack.manifest().isEmpty()).forEach(pack -> warn(pack.problems()));
            return loading;
        });
    }

    private List<Pack> basePacks(String id, List<Plugin> among) {
        Stream<Pack> own =
                among.stream().filter(plugin -> plugin.declares(id)).flatMap(plugin -> plugin.packs().stream());
        return packsFor(id, Stream.concat(builtIns.packs().stream(), own));
    }

    private static List<Pack> packsFor(String id, Stream<Pack> packs) {
        return packs.filter(pack -> pack.manifest().map(Manifest::mode).equals(Optional.of(id)))
                .toList();
    }

    private Optional<GameMode> modeOf(Pack pack) {
        return pack.manifest().map(manifest -> modes.get(manifest.mode()));
    }

    private static List<Problem> problemsOf(Pack pack, Loading loading) {
        return loading.skipped().getOrDefault(pack, loading.baseProblems());
    }

    /** The problems of a pack that belongs to no installed mode. */
    private List<Problem> strayProblems(Pack pack) {
        List<Problem> problems = new ArrayList<>(pack.problems());
        pack.manifest()
                .map(Manifest::mode)
                .ifPresent(id -> problems.add(new Problem(
                        pack.place("mode"),
                        "There is no mode " + Problem.quote(id) + Spelling.hint(id, modes.keySet()))));
        return problems;
    }

    private void warn(List<Problem> problems) {
        if (!problems.isEmpty() && warned.add(problems.get(0))) {
            warnings.accept("Skipped " + Verdict.reason(problems));
        }
    }
}
