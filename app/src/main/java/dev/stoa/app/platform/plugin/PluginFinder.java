package dev.stoa.app.platform.plugin;

import dev.stoa.api.host.Printable;
import dev.stoa.data.pack.Versions;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the files and folders that are meant as plugins, and knows their precedence. It opens none. */
public final class PluginFinder {
    /** Notes and desktop clutter are passed over. What looks like an attempt at a plugin is tried, and so reported. */
    private static final List<String> ENDINGS = List.of(".jar", ".zip", ".json", ".7z", ".rar", ".gz", ".tgz", ".tar");

    private static final Pattern MISNAMED = Pattern.compile("(?i)[^.].*\\.(jar|zip|json)\\W.*");

    /** Where an id is used twice, an earlier group wins. The last group is the plugins folder. */
    private final List<List<Path>> groups;

    private final Predicate<Path> switchedOff;

    private PluginFinder(List<List<Path>> groups, Predicate<Path> switchedOff) {
        this.groups = groups;
        this.switchedOff = switchedOff;
    }

    /**
     * Lists the plugins of a folder and of the command line.
     *
     * @param extraPlugins these win over the folder's
     * @param switchedOff the file names of plugins that must not be loaded
     */
    public static PluginFinder search(
            Path folder, List<Path> extraPlugins, Set<String> switchedOff, Consumer<String> warnings) {
        Predicate<Path> off = path -> switchedOff.contains(Plugin.nameOf(path));
        extraPlugins.stream()
                .filter(off)
                .forEach(path -> warnings.accept(
                        Printable.line("Skipped " + path + ": it is switched off on the plugins screen.")));
        return new PluginFinder(List.of(extraPlugins, listFolder(folder, warnings)), off);
    }

    /** Adds plugins ahead of all others, even if they are switched off. */
    public PluginFinder withFirst(List<Path> first) {
        return new PluginFinder(
                Stream.concat(Stream.of(first), groups.stream()).toList(),
                switchedOff.and(path -> !first.contains(path)));
    }

    boolean isSwitchedOff(Path path) {
        return switchedOff.test(path);
    }

    int groupOf(Path path) {
        return (int) groups.stream().takeWhile(group -> !group.contains(path)).count();
    }

    boolean isInFolder(Path path) {
        return groupOf(path) == groups.size() - 1;
    }

    /** The file names of a folder's plugins, as the settings have them. */
    public static Set<String> namesIn(Path folder) {
        return listFolder(folder, toldBySearch -> {}).stream()
                .map(Plugin::nameOf)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Lists a folder's plugins by name. */
    private static List<Path> listFolder(Path folder, Consumer<String> warnings) {
        List<Path> all = new ArrayList<>();
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.filter(PluginFinder::looksLikePlugin).sorted().forEach(all::add);
            } catch (IOException | UncheckedIOException e) {
                warnings.accept(
                        Printable.line("Skipped the plugins folder " + folder + ": it is no folder that can be read."));
            }
        }
        return all;
    }

    /** Tells of the files that are passed over though their names suggest a plugin, such as {@code pack.zip.txt}. */
    public static List<Problem> notesOn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !looksLikePlugin(file)
                            && MISNAMED.matcher(Plugin.nameOf(file)).matches())
                    .sorted()
                    .map(file -> new Problem(
                            SourceLocation.of(file.toString()),
                            "This file is not read. A plugin is a folder, or its name ends in .zip or .jar."))
                    .toList();
        } catch (IOException | UncheckedIOException none) {
            return List.of();
        }
    }

    /** Lists each file once, however it is reached. */
    List<Path> paths() {
        Map<Path, Path> distinct = new LinkedHashMap<>();
        groups.stream().flatMap(List::stream).forEach(path -> distinct.putIfAbsent(identity(path), path));
        return List.copyOf(distinct.values());
    }

    public static Path identity(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }

    static boolean looksLikePlugin(Path path) {
        String name = Plugin.nameOf(path).toLowerCase(Locale.ROOT);
        return !name.startsWith(".")
                && !name.equals("__macosx")
                && (!Files.isRegularFile(path) || ENDINGS.stream().anyMatch(name::endsWith));
    }

    /** Leaves some plugins out. */
    public PluginFinder without(Set<Path> left) {
        return new PluginFinder(
                groups.stream()
                        .map(group -> group.stream()
                                .filter(path -> left.stream()
                                        .noneMatch(other -> identity(other).equals(identity(path))))
                                .toList())
                        .toList(),
                switchedOff);
    }

    /** Puts first the plugin of the earlier group, and then the newer. */
    Comparator<Plugin> precedence() {
        List<Path> found = paths();
        return Comparator.comparingInt((Plugin plugin) -> groupOf(plugin.path()))
                .thenComparing(Plugin::version, Versions.OLDEST_FIRST.reversed())
                .thenComparingInt(plugin -> found.indexOf(plugin.path()));
    }
}
