package dev.stoa.app.platform.plugin;

import dev.stoa.api.host.Printable;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files and folders that are meant as plugins. */
public final class PluginFinder {
    /** Notes and desktop clutter are passed over. What looks like an attempt at a plugin is tried, and so reported. */
    private static final List<String> ENDINGS = List.of(".jar", ".zip", ".json", ".7z", ".rar", ".gz", ".tgz", ".tar");

    private static final Pattern MISNAMED = Pattern.compile("(?i)[^.].*\\.(jar|zip|json)\\W.*");

    private PluginFinder() {}

    /** Lists a folder's plugins by name. */
    static List<Path> in(Path folder, Consumer<String> warnings) {
        List<Path> all = new ArrayList<>();
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.filter(PluginFinder::meant).sorted().forEach(all::add);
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
            return files.filter(file -> !meant(file)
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

    /** Keeps each file once, however it is reached. */
    static List<Path> distinct(List<Path> all) {
        Map<Path, Path> distinct = new LinkedHashMap<>();
        for (Path path : all) {
            distinct.putIfAbsent(identity(path), path);
        }
        return List.copyOf(distinct.values());
    }

    static Path identity(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path.toAbsolutePath().normalize();
        }
    }

    private static boolean meant(Path path) {
        String name = Plugin.nameOf(path).toLowerCase(Locale.ROOT);
        return !name.startsWith(".")
                && !name.equals("__macosx")
                && (!Files.isRegularFile(path) || ENDINGS.stream().anyMatch(name::endsWith));
    }
}
