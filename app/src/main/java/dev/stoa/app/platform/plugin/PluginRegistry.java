package dev.stoa.app.platform.plugin;

import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.api.text.Spelling;
import dev.stoa.data.pack.Pack;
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
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The modes, extensions and packs that are admitted. Of two with one id, the one of the earlier group wins, and then the
 * newer. A mode's extensions are tried when that mode is first asked for, so other modes do not pay for them.
 */
public final class PluginRegistry implements AutoCloseable {
    private final PluginFinder finder;
    private final PluginLoader loader;
    private final BuiltInServices builtIns;
    private final Consumer<String> warnings;

    /** The modes without their extensions. */
    private final Map<String, GameMode> modes = new TreeMap<>();

    private final Map<String, GameMode> extended = new HashMap<>();

    /** The ids of the built-in modes that are younger than some jar with such an id may be. */
    private final Set<String> givingWay = new HashSet<>();

    /** Another thread may read it while an extension is left out. */
    private final List<Plugin> plugins = new CopyOnWriteArrayList<>();

    /** Loads every plugin that is found. What is broken is skipped, with one warning. */
    public PluginRegistry(PluginFinder finder, ExitedJars exited, Consumer<String> warnings) {
        this.finder = finder;
        this.loader = new PluginLoader(finder, exited);
        this.warnings = warnings;
        this.builtIns = new BuiltInServices(warnings);
        builtIns.modes().forEach(mode -> modes.putIfAbsent(mode.info().id(), mode));
        modes.values().stream()
                .map(GameMode::info)
                .filter(info -> info.has(Feature.ADDED_LATER))
                .forEach(info -> givingWay.add(info.id()));
        Map<Boolean, List<Path>> byTurn =
                finder.paths().stream().collect(Collectors.partitioningBy(loader::onlyExtends));
        List<Plugin> first = byTurn.getOrDefault(false, List.of()).stream()
                .map(path -> loader.load(path, List.of(), List.of()))
                .sorted(finder.precedence())
                .toList();
        for (Plugin found : first) {
            Plugin plugin = admit(found);
            plugin.modes().forEach(mode -> modes.put(mode.info().id(), mode));
            plugins.add(plugin);
        }
        plugins.addAll(new DependencyResolver(loader, plugins, finder.precedence())
                .load(byTurn.getOrDefault(true, List.of())));
        plugins.sort(finder.precedence());
        for (int i = 0; i < plugins.size(); i++) {
            plugins.set(i, withoutStrayExtensions(plugins.get(i)));
            PluginReport.warn(plugins.get(i).problems(), warnings);
        }
        packsOf(plugins.stream())
                .filter(this::isStray)
                .forEach(pack -> PluginReport.warn(strayProblems(pack), warnings));
    }

    private Plugin withoutStrayExtensions(Plugin plugin) {
        Plugin kept = plugin;
        for (ModeExtension extension : plugin.extensions()) {
            String id = extension.mode();
            if (!modes.containsKey(id)) {
                kept = kept.without(
                        extension, "There is no mode " + Problem.quote(id) + Spelling.hint(id, modes.keySet()));
            }
        }
        return kept;
    }

    /** Returns a mode with those of its extensions that work. */
    public synchronized Optional<GameMode> mode(String id) {
        GameMode bare = modes.get(id);
        if (bare != null && !extended.containsKey(id)) {
            extended.put(
                    id,
                    new ExtensionTrial(basePacks(id), this::packsBeside, this::dependenciesOf, this::leaveOut)
                            .extend(bare, extensionsOf(id)));
        }
        return Optional.ofNullable(extended.get(id));
    }

    /** Returns a mode's extensions, tried or not, but for those that were left out. */
    public List<ModeExtension> extensionsOf(String modeId) {
        return plugins.stream()
                .flatMap(plugin -> plugin.extensions().stream())
                .filter(extension -> extension.mode().equals(modeId))
                .toList();
    }

    private List<Pack> packsBeside(ModeExtension extension) {
        Plugin plugin = pluginOf(extension);
        return plugin.declares(extension.mode()) ? List.of() : forMode(extension.mode(), plugin.packs().stream());
    }

    private List<String> dependenciesOf(ModeExtension extension) {
        return pluginOf(extension).manifest().dependencies().stream()
                .map(PluginManifest.Dependency::id)
                .filter(id -> plugins.stream()
                        .flatMap(plugin -> plugin.extension(id).stream())
                        .allMatch(other -> other.mode().equals(extension.mode())))
                .toList();
    }

    private void leaveOut(ModeExtension extension, String reason) {
        Plugin plugin = pluginOf(extension);
        Optional<Plugin> holder = extensionsOf(extension.mode()).stream()
                .takeWhile(other -> !other.equals(extension))
                .filter(other -> other.id().equals(extension.id()))
                .findFirst()
                .map(this::pluginOf);
        Plugin kept = plugin.without(
                extension,
                holder.map(other -> finder.groupOf(other.path()) < finder.groupOf(plugin.path())
                                ? other.path() + " takes its place for this command."
                                : "Its id is taken by " + other.path()
                                        + Versions.contrast(other.version(), plugin.version()))
                        .orElse(reason));
        plugins.set(plugins.indexOf(plugin), kept);
        PluginReport.warn(
                kept.problems()
                        .subList(plugin.problems().size(), kept.problems().size()),
                warnings);
    }

    private Plugin pluginOf(ModeExtension extension) {
        return plugins.stream()
                .filter(plugin -> plugin.extensions().contains(extension))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the file or folder that an admitted extension came from. */
    public Path sourceOf(ModeExtension extension) {
        return pluginOf(extension).path();
    }

    /** Returns what the plugin that declares a mode says of itself. */
    public Optional<PluginManifest> manifestOf(GameMode mode) {
        return plugins.stream()
                .filter(plugin -> plugin.declares(mode.info().id()))
                .map(Plugin::manifest)
                .findFirst();
    }

    public PluginManifest manifestOf(ModeExtension extension) {
        return pluginOf(extension).manifest();
    }

    /** Returns the version of the jar that an extension came from, if it has one. */
    public static Optional<String> versionOf(ModeExtension extension) {
        return extension.getClass().getClassLoader() instanceof PluginClassLoader jar
                ? jar.version()
                : Optional.empty();
    }

    /** Returns the names of the jars with modes that are switched off. Only running them would tell which modes those are. */
    public List<String> switchedOffModeJars() {
        return plugins.stream()
                .filter(plugin -> !plugin.enabled()
                        && loader.peek(plugin.path()).filter(ModeJar::hasModes).isPresent())
                .map(plugin -> Plugin.nameOf(plugin.path()))
                .toList();
    }

    /** No plugin's code can be used after this. */
    @Override
    public void close() {
        loader.close();
    }

    private Plugin admit(Plugin plugin) {
        Set<String> taken = new HashSet<>(modes.keySet());
        taken.removeIf(id -> givingWay.contains(id) && isBuiltIn(id));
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
        return PluginLoader.tryModes(plugin, id -> basePacks(id, List.of(plugin)));
    }

    /** Returns the modes that work, by the release that added them and then by id, without their extensions. */
    public List<GameMode> bareModes() {
        return modes.values().stream()
                .sorted(Comparator.comparingInt(mode -> mode.info().release()))
                .toList();
    }

    /** Returns the same modes with their extensions, which means trying all of those. */
    public List<GameMode> modes() {
        return bareModes().stream()
                .flatMap(bare -> mode(bare.info().id()).stream())
                .toList();
    }

    /** Returns whether a mode comes with Stoa, and not from a plugin. */
    public boolean isBuiltIn(String modeId) {
        return modes.containsKey(modeId) && plugins.stream().noneMatch(plugin -> plugin.declares(modeId));
    }

    /** Returns whether a pack was given for this command alone, and not in a jar whose code a stored game may need. */
    public boolean wasGivenAPack() {
        return plugins.stream()
                .anyMatch(plugin -> !finder.isInFolder(plugin.path())
                        && plugin.extensions().isEmpty()
                        && plugin.addedPacks().findAny().isPresent());
    }

    /** Returns every plugin, working or not, in the order in which they were found. */
    List<Plugin> plugins() {
        modes.keySet().forEach(this::mode);
        return pluginsSoFar();
    }

    /** The same, without trying the extensions of modes that nobody has asked for. */
    List<Plugin> pluginsSoFar() {
        List<Path> paths = finder.paths();
        return plugins.stream()
                .sorted(Comparator.comparingInt(plugin -> paths.indexOf(plugin.path())))
                .toList();
    }

    List<Pack> builtInPacks() {
        return builtIns.packs();
    }

    /** The packs that come with a mode. */
    List<Pack> basePacks(String modeId) {
        return basePacks(modeId, plugins);
    }

    private List<Pack> basePacks(String modeId, List<Plugin> among) {
        List<Plugin> declaring =
                among.stream().filter(plugin -> plugin.declares(modeId)).toList();
        boolean replaced = givingWay.contains(modeId) && !declaring.isEmpty();
        return forMode(
                modeId,
                Stream.concat(replaced ? Stream.empty() : builtInPacks().stream(), packsOf(declaring.stream())));
    }

    /** Of the packs on the command line, the first that has a base pack's id. A pack that gives way needs none. */
    Optional<Pack> standIn(Pack base) {
        PackManifest wanted = base.manifest().orElseThrow();
        Stream<Plugin> given = plugins.stream()
                .filter(plugin ->
                        !wanted.optional() && !finder.isInFolder(plugin.path()) && !plugin.declares(wanted.mode()));
        return forMode(wanted.mode(), packsOf(given)).stream()
                .filter(pack -> pack.manifest().orElseThrow().id().equals(wanted.id()))
                .findFirst();
    }

    /** The packs that other plugins add to a mode. */
    List<Pack> addedPacks(String modeId) {
        // An extension that is left out may take its jar's packs with it, so it is tried first.
        plugins.stream()
                .filter(plugin -> !forMode(modeId, plugin.packs().stream()).isEmpty())
                .flatMap(plugin -> plugin.extensions().stream())
                .forEach(extension -> mode(extension.mode()));
        return forMode(modeId, packsOf(plugins.stream().filter(plugin -> !plugin.declares(modeId))));
    }

    private static Stream<Pack> packsOf(Stream<Plugin> plugins) {
        return plugins.flatMap(plugin -> plugin.packs().stream());
    }

    private static List<Pack> forMode(String modeId, Stream<Pack> packs) {
        return packs.filter(pack -> pack.manifest().map(PackManifest::mode).equals(Optional.of(modeId)))
                .toList();
    }

    Optional<GameMode> modeOf(Pack pack) {
        return pack.manifest().flatMap(manifest -> mode(manifest.mode()));
    }

    /** Whether a pack belongs to no installed mode. */
    boolean isStray(Pack pack) {
        return pack.manifest()
                .map(PackManifest::mode)
                .filter(modes::containsKey)
                .isEmpty();
    }

    /** The problems of a pack that belongs to no installed mode. */
    List<Problem> strayProblems(Pack pack) {
        List<Problem> problems = new ArrayList<>(pack.problems());
        pack.manifest()
                .map(PackManifest::mode)
                .ifPresent(id -> problems.add(new Problem(
                        pack.place("mode"),
                        "There is no mode " + Problem.quote(id) + Spelling.hint(id, modes.keySet()))));
        return problems;
    }
}
