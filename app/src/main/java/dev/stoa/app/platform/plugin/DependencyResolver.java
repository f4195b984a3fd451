package dev.stoa.app.platform.plugin;

import dev.stoa.api.mode.GameMode;
import dev.stoa.app.platform.plugin.PluginManifest.Dependency;
import dev.stoa.data.pack.Versions;
import dev.stoa.data.text.Problem;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Loads the jars of extensions, each after those that it depends on and with their classes. One whose dependency cannot be had is skipped with the reason. */
final class DependencyResolver {
    private final PluginLoader loader;
    private final List<GameMode> jarModes;
    private final Comparator<Plugin> precedence;
    private final List<Plugin> loaded;
    private final Map<Path, List<Dependency>> waiting = new LinkedHashMap<>();

    /** The {@code earlier} plugins are those with modes, those with only packs, and those that are switched off. */
    DependencyResolver(PluginLoader loader, List<Plugin> earlier, Comparator<Plugin> precedence) {
        this.loader = loader;
        this.precedence = precedence;
        this.loaded = new ArrayList<>(earlier);
        this.jarModes =
                earlier.stream().flatMap(plugin -> plugin.modes().stream()).toList();
    }

    List<Plugin> load(List<Path> jars) {
        int earlier = loaded.size();
        jars.forEach(path -> waiting.put(
                path,
                loader.peek(path).map(jar -> jar.manifest().dependencies()).orElse(List.of())));
        for (List<Path> ready = ready(); !ready.isEmpty(); ready = ready()) {
            loaded.addAll(ready.stream()
                    .map(path ->
                            loader.load(path, jarModes, classLoadersFor(Objects.requireNonNull(waiting.remove(path)))))
                    .toList());
        }
        // Only a jar's code knows its ids, so those that are left are run alone to find out what waits for what.
        List<Plugin> stuck = waiting.keySet().stream()
                .map(path -> loader.load(path, jarModes, List.of()))
                .toList();
        return Stream.concat(
                        loaded.stream().skip(earlier),
                        stuck.stream().map(plugin -> Plugin.broken(plugin.path(), whyStuck(plugin, stuck))))
                .toList();
    }

    /** A jar waits while another version of what it needs is still to be loaded, since that version may be the one to win. */
    private List<Path> ready() {
        List<Path> met =
                waiting.keySet().stream().filter(path -> unmet(path).isEmpty()).toList();
        List<Path> settled = met.stream()
                .filter(path -> waiting.getOrDefault(path, List.of()).stream()
                        .noneMatch(needed -> waiting.keySet().stream()
                                .anyMatch(other -> !other.equals(path)
                                        && stemOf(other)
                                                .equalsIgnoreCase(stemOf(provider(needed)
                                                        .orElseThrow()
                                                        .path())))))
                .toList();
        return settled.isEmpty() ? met : settled;
    }

    private static String stemOf(Path jar) {
        return PluginManifest.stemOf(Plugin.nameOf(jar));
    }

    private List<Dependency> unmet(Path jar) {
        return waiting.getOrDefault(jar, List.of()).stream()
                .filter(needed -> provider(needed)
                        .filter(plugin -> needed.accepts(plugin.version()))
                        .isEmpty())
                .toList();
    }

    private Optional<Plugin> provider(Dependency needed) {
        return loaded.stream()
                .filter(plugin -> plugin.extension(needed.id()).isPresent())
                .min(precedence);
    }

    private List<ClassLoader> classLoadersFor(List<Dependency> dependencies) {
        return dependencies.stream()
                .map(needed -> provider(needed)
                        .flatMap(plugin -> plugin.extension(needed.id()))
                        .orElseThrow()
                        .getClass()
                        .getClassLoader())
                .toList();
    }

    private String whyStuck(Plugin plugin, List<Plugin> stuck) {
        Dependency needed = unmet(plugin.path()).get(0);
        Optional<List<String>> cycle = cycleThrough(plugin, stuck);
        if (cycle.isPresent()) {
            return "It is in a cycle of dependencies: " + String.join(" needs ", cycle.get()) + ".";
        }
        return "It needs " + needed.describe() + ", "
                + provider(needed)
                        .map(old -> "but " + old.path() + " has " + Versions.describe(old.version()) + ".")
                        .or(() -> Stream.concat(stuck.stream(), loaded.stream())
                                .filter(other -> mayBe(other, needed))
                                .findFirst()
                                .map(other -> "but " + other.path()
                                        + (other.enabled() ? " is skipped." : " is switched off.")))
                        .orElse("which is not installed.");
    }

    /** A jar that does not load, or is not run, is known only by its name. */
    private static boolean mayBe(Plugin plugin, Dependency needed) {
        return plugin.extension(needed.id()).isPresent()
                || (plugin.keys().isEmpty() && stemOf(plugin.path()).equalsIgnoreCase(needed.id()));
    }

    /** The ids on a way of dependencies that leads from a jar back to it, with its own at both ends. */
    private Optional<List<String>> cycleThrough(Plugin start, List<Plugin> stuck) {
        Map<Plugin, List<String>> ways = new HashMap<>(Map.of(start, List.of()));
        for (Deque<Plugin> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            Plugin from = open.remove();
            for (Dependency needed : unmet(from.path())) {
                List<String> way = Stream.concat(
                                ways.getOrDefault(from, List.of()).stream(), Stream.of(Problem.quote(needed.id())))
                        .toList();
                if (mayBe(start, needed)) {
                    return Optional.of(Stream.concat(Stream.of(Problem.quote(needed.id())), way.stream())
                            .toList());
                }
                stuck.stream()
                        .filter(next -> mayBe(next, needed) && ways.putIfAbsent(next, way) == null)
                        .forEach(open::add);
            }
        }
        return Optional.empty();
    }
}
