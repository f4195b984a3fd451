package dev.stoa.app.platform.plugin;

import dev.stoa.data.pack.Versions;
import dev.stoa.data.store.GameOrigin;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What installing and uninstalling need to know of a plugin. It keeps no jar open.
 *
 * @param keys its modes, extensions and packs, each as its kind and then its ids; none if it is broken or switched off
 * @param needs the ids of the extensions and packs that it depends on
 */
public record InstalledPlugin(Path path, Optional<String> version, Set<String> keys, Set<String> needs) {
    /** Reads all that a finder finds. */
    public static List<InstalledPlugin> allOf(PluginFinder finder, ExitedJars exited) {
        try (PluginLoader loader = new PluginLoader(finder, exited)) {
            // The registry would hide the ids of a plugin that has lost to another version of itself.
            List<Plugin> first = finder.paths().stream()
                    .filter(path -> !loader.onlyExtends(path))
                    .map(path -> loader.load(path, List.of(), List.of()))
                    .toList();
            List<Plugin> extensions = new DependencyResolver(loader, first, finder.precedence())
                    .load(finder.paths().stream().filter(loader::onlyExtends).toList());
            return Stream.concat(first.stream(), extensions.stream())
                    .map(InstalledPlugin::of)
                    .toList();
        }
    }

    private static InstalledPlugin of(Plugin plugin) {
        Set<String> needs = Stream.concat(
                        plugin.manifest().dependencies().stream().map(PluginManifest.Dependency::id),
                        plugin.addedPacks().flatMap(pack -> pack.after().stream()))
                .collect(Collectors.toSet());
        return new InstalledPlugin(plugin.path(), plugin.version(), plugin.keys(), needs);
    }

    public String name() {
        return Plugin.nameOf(path);
    }

    /** The ids of one kind: {@code mode}, {@code extension} or {@code pack}. With an empty kind, all of them. */
    public Set<String> ids(String kind) {
        return keys.stream()
                .filter(key -> key.startsWith(kind))
                .map(key -> key.substring(key.lastIndexOf(' ') + 1))
                .collect(Collectors.toSet());
    }

    /** Whether a word names it: one of its ids, or its file's name with or without the version and the ending. */
    public boolean goesBy(String word) {
        return ids("").contains(word)
                || name().equals(word)
                || PluginManifest.stemOf(name()).equals(word);
    }

    /** Whether it is another version of a plugin. One whose ids are unknown must have the very same name. */
    public boolean isVersionOf(InstalledPlugin other) {
        return keys.isEmpty() ? name().equals(other.name()) : !Collections.disjoint(keys, other.keys);
    }

    /** The ids of its modes and extensions that another lacks. */
    public List<String> codeMissingFrom(InstalledPlugin other) {
        return Stream.of("mode", "extension")
                .flatMap(
                        kind -> ids(kind).stream().filter(id -> !other.ids(kind).contains(id)))
                .sorted()
                .toList();
    }

    /** Whether it needs a mode, an extension or a pack of another. */
    public boolean dependsOn(InstalledPlugin other) {
        return !Collections.disjoint(needs, other.ids(""))
                || keys.stream()
                        .map(key -> key.split(" "))
                        .anyMatch(key -> key.length > 2 && other.ids("mode").contains(key[1]));
    }

    /** Such as {@code camp-1.2.jar (version '1.2')}. */
    public String describe() {
        return name()
                + version.map(known -> " (" + Versions.describe(version) + ")").orElse("");
    }

    /** Its keys, or if it is broken or switched off, the id that its name suggests. */
    public Set<String> likelyCode() {
        return keys.isEmpty() ? Set.of(PluginManifest.stemOf(name())) : keys;
    }

    /** The keys of the mode and the extensions that a stored game needs. */
    public static Stream<String> keysOf(GameOrigin game) {
        return Stream.concat(
                Stream.of("mode " + game.mode()),
                game.extensions().stream().map(id -> "extension " + game.mode() + " " + id));
    }
}
