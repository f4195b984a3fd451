package dev.stoa.app.platform.plugin;

import dev.stoa.api.content.PackFiles;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.host.Printable;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.text.Spelling;
import dev.stoa.data.pack.LoadResult;
import dev.stoa.data.pack.LoadedContent;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.PackLoader;
import dev.stoa.data.pack.PackManifest;
import dev.stoa.data.pack.Versions;
import dev.stoa.data.text.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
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
    /** Where an id is used twice, an earlier group wins, and within a group the newer version. */
    private final List<List<Path>> groups;

    private final List<Path> paths;
    private final ExitedJars exited;
    private final Predicate<Path> switchedOff;
    private final Consumer<String> warnings;
    private final BuiltInServices builtIns;
    private final Map<String, GameMode> modes = new TreeMap<>();
    private final List<Plugin> plugins = new ArrayList<>();
    private final Map<String, LoadResult> loadings = new HashMap<>();
    private final Set<Problem> warned = new HashSet<>();
    private boolean opened;

    private Library(
            List<List<Path>> groups, ExitedJars exited, Predicate<Path> switchedOff, Consumer<String> warnings) {
        this.groups = groups;
        this.paths = PluginFinder.distinct(groups.stream().flatMap(List::stream).toList());
        this.exited = exited;
        this.switchedOff = switchedOff;
        this.warnings = warnings;
        this.builtIns = new BuiltInServices(warnings);
    }

    /**
     * Looks for plugins, and opens none yet.
     *
     * @param extraPlugins these win over the folder's where an id is used twice
     * @param switchedOff the file names of plugins that must not be loaded
     */
    public static Library discover(
            Path pluginsFolder,
            List<Path> extraPlugins,
            ExitedJars exited,
            Set<String> switchedOff,
            Consumer<String> warnings) {
        Set<String> names = Set.copyOf(switchedOff);
        Predicate<Path> off = path -> names.contains(Plugin.nameOf(path));
        for (Path path : extraPlugins) {
            if (off.test(path)) {
                warnings.accept(Printable.line("Skipped " + path + ": it is switched off on the plugins screen."));
            }
        }
        return new Library(List.of(extraPlugins, PluginFinder.in(pluginsFolder, warnings)), exited, off, warnings);
    }

    /** Returns a library for checking: it has these plugins too, ahead of all others, and gives no warnings. */
    public Library checking(List<Path> subjects) {
        return new Library(
                Stream.concat(Stream.of(subjects), groups.stream()).toList(),
                exited,
                switchedOff.and(path -> !subjects.contains(path)),
                warning -> {});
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
        LoadResult loading = loading(mode);
        return loading.content()
                .orElseThrow(() -> new HostException("The mode '" + mode.info().id() + "' cannot be played. "
                        + PluginReport.reason(loading.baseProblems())));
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
        return reports().stream().map(PluginReport::info).toList();
    }

    /** Tries every plugin. */
    public synchronized List<PluginReport> reports() {
        open();
        List<PluginReport> reports = new ArrayList<>();
        for (Plugin plugin : plugins) {
            List<Problem> problems = new ArrayList<>(plugin.problems());
            for (Pack pack : plugin.packs()) {
                problems.addAll(modeOf(pack)
                        .map(mode -> problemsOf(pack, loading(mode)))
                        .orElseGet(() -> strayProblems(pack)));
            }
            reports.add(new PluginReport(plugin.path(), plugin.enabled(), plugin.offers(), plugin.modes(), problems));
        }
        reports.sort(Comparator.comparingInt(report -> paths.indexOf(report.path())));
        return reports;
    }

    /** Returns what is doubtful about a plugin's packs, though no mistake. */
    public synchronized List<Problem> notes(PluginReport report) {
        return plugins.stream()
                .filter(plugin -> plugin.path().equals(report.path()))
                .flatMap(plugin -> plugin.packs().stream())
                .flatMap(pack -> modeOf(pack).stream().flatMap(mode -> loading(mode).notesOf(pack).stream()))
                .toList();
    }

    /** Returns whether a pack was given for this command alone, beside any base packs. */
    public synchronized boolean wasGivenAPack() {
        open();
        return plugins.stream()
                .anyMatch(plugin -> groupOf(plugin) < groups.size() - 1
                        && plugin.addedPacks().findAny().isPresent());
    }

    private int groupOf(Plugin plugin) {
        return (int) groups.stream()
                .takeWhile(group -> !group.contains(plugin.path()))
                .count();
    }

    private Plugin open(Path path) {
        if (switchedOff.test(path)) {
            return Plugin.switchedOff(path);
        }
        return exited.contains(path)
                ? Plugin.broken(
                        path, "The jar called System.exit while it loaded, and is skipped until the file changes.")
                : Plugin.open(path);
    }

    private void open() {
        if (opened) {
            return;
        }
        opened = true;
        builtIns.modes().forEach(mode -> modes.putIfAbsent(mode.info().id(), mode));
        Comparator<Plugin> precedence =
                Comparator.comparingInt(this::groupOf).thenComparing(Plugin::version, Versions.OLDEST_FIRST.reversed());
        for (Plugin found : paths.stream().map(this::open).sorted(precedence).toList()) {
            Plugin plugin = admit(found);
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
                        .map(other -> other.path() + Versions.contrast(other.version(), plugin.version()))
                        .findFirst()
                        .orElse("a mode that comes with Stoa.");
                return Plugin.broken(plugin.path(), "The mode id '" + id + "' is taken by " + holder);
            }
        }
        return plugin.tried(id -> basePacks(id, List.of(plugin)));
    }

    private LoadResult loading(GameMode mode) {
        open();
        return loadings.computeIfAbsent(mode.info().id(), id -> {
            List<Pack> added = packsFor(
                    id,
                    plugins.stream().filter(plugin -> !plugin.declares(id)).flatMap(plugin -> plugin.packs().stream()));
            LoadResult loading = load(mode, basePacks(id, plugins), added);
            added.forEach(pack -> warn(loading.skipped().getOrDefault(pack, List.of())));
            added.stream()
                    .filter(pack -> !loading.skipped().containsKey(pack) && pack.isEmpty())
                    .flatMap(pack -> pack.notes().stream())
                    .forEach(note -> warnings.accept(note.asNote().toString()));
            builtIns.packs().stream().filter(pack -> pack.manifest().isEmpty()).forEach(pack -> warn(pack.problems()));
            return loading;
        });
    }

    /** A jar's mode has been tried on its base packs, but may still hang on what others add. */
    private LoadResult load(GameMode mode, List<Pack> base, List<Pack> added) {
        if (added.isEmpty() || isBuiltIn(mode.info().id())) {
            return PackLoader.load(mode, base, added);
        }
        try {
            return TimeLimitedCall.run(Plugin.PATIENCE, () -> PackLoader.load(mode, base, added));
        } catch (TimeLimitedCall.Failure e) {
            LoadResult bare = PackLoader.load(mode, base, List.of());
            added.forEach(pack -> bare.skipped()
                    .put(
                            pack,
                            List.of(new Problem(
                                    pack.place(),
                                    "The mode cannot be set up with the added packs: " + e.getMessage()))));
            return bare;
        }
    }

    private List<Pack> basePacks(String id, List<Plugin> among) {
        Stream<Pack> own =
                among.stream().filter(plugin -> plugin.declares(id)).flatMap(plugin -> plugin.packs().stream());
        return packsFor(id, Stream.concat(builtIns.packs().stream(), own));
    }

    private static List<Pack> packsFor(String id, Stream<Pack> packs) {
        return packs.filter(pack -> pack.manifest().map(PackManifest::mode).equals(Optional.of(id)))
                .toList();
    }

    private Optional<GameMode> modeOf(Pack pack) {
        return pack.manifest().map(manifest -> modes.get(manifest.mode()));
    }

    private static List<Problem> problemsOf(Pack pack, LoadResult loading) {
        return loading.skipped().getOrDefault(pack, loading.baseProblems());
    }

    /** The problems of a pack that belongs to no installed mode. */
    private List<Problem> strayProblems(Pack pack) {
        List<Problem> problems = new ArrayList<>(pack.problems());
        pack.manifest()
                .map(PackManifest::mode)
                .ifPresent(id -> problems.add(new Problem(
                        pack.place("mode"),
                        "There is no mode " + Problem.quote(id) + Spelling.hint(id, modes.keySet()))));
        return problems;
    }

    private void warn(List<Problem> problems) {
        if (!problems.isEmpty() && warned.add(problems.get(0))) {
            warnings.accept("Skipped " + PluginReport.reason(problems));
        }
    }
}
