package dev.stoa.app.platform.plugin;

import dev.stoa.data.pack.PackManifest;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Puts plugins into the plugins folder and takes them out. Nothing is deleted, since a pack in that folder may be its author's only copy.
 *
 * @param removed where plugins go when they are replaced or uninstalled
 */
public record PluginFolder(Path folder, Path removed) {
    /** Returns why a plugin that passes a check would still not be loaded from the folder, if it would not. */
    public static Optional<String> whyNot(Path source) {
        if (Files.isDirectory(source)
                && !Files.exists(source.resolve(PackManifest.FILE))
                && Files.isDirectory(source.resolve("META-INF/services"))) {
            return Optional.of("A folder of classes is run only through --plugin; install its jar.");
        }
        return PluginFinder.looksLikePlugin(source)
                ? Optional.empty()
                : Optional.of(
                        "A plugin is a folder, or its name ends in .zip or .jar, and its name does not begin with a dot.");
    }

    /** Copies a plugin in, in place of some others. The copy is whole before any of them is moved. Returns where they now are. */
    public List<Path> add(Path source, List<Path> replaced) throws StoreException {
        Path target = folder.resolve(Plugin.nameOf(source));
        Path copy = folder.resolve(".installing-" + ProcessHandle.current().pid());
        List<Path> moved = new ArrayList<>();
        try {
            Files.createDirectories(folder);
            if (Files.isDirectory(source)) {
                FileUtils.copyDirectory(source.toRealPath().toFile(), copy.toFile(), file -> !file.getName()
                        .equals(".git"));
            } else {
                Files.copy(source, copy);
            }
            for (Path old : replaced) {
                moved.add(remove(old));
            }
            Files.move(copy, target);
            return moved;
        } catch (IOException e) {
            throw withWhereabouts(StoreException.failed("write", target, e), moved);
        } catch (StoreException e) {
            throw withWhereabouts(e, moved);
        } finally {
            FileUtils.deleteQuietly(copy.toFile());
        }
    }

    private static StoreException withWhereabouts(StoreException failure, List<Path> moved) {
        return moved.isEmpty()
                ? failure
                : StoreException.refused(failure.sentence() + " What it was to replace is now at "
                        + moved.stream().map(Path::toString).collect(Collectors.joining(" and ")) + ".");
    }

    /** Returns where the plugin now is. */
    public Path remove(Path plugin) throws StoreException {
        String name = Plugin.nameOf(plugin);
        Path target = Stream.concat(
                        Stream.of(removed),
                        Stream.iterate(2, number -> number + 1).map(number -> removed.resolve("earlier-" + number)))
                .map(place -> place.resolve(name))
                .filter(place -> !Files.exists(place, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        try {
            Files.createDirectories(target.resolveSibling(""));
            return Files.move(plugin, target);
        } catch (IOException e) {
            throw StoreException.failed("move", plugin, e);
        }
    }
}
