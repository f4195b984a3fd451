package dev.stoa.app.platform.home;

import dev.stoa.data.store.GameFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The sizes and times of some files and of all within some folders. Two differ if anything there has changed between them. */
public record FileStamps(Map<Path, String> byFile) {
    /** Deeper than any pack may be. */
    private static final int DEEPEST = 20;

    public static FileStamps of(List<Path> paths) {
        Map<Path, String> stamps = new HashMap<>();
        for (Path path : paths) {
            try (Stream<Path> files = Files.walk(path, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
                // Editors keep their own files beside a pack's, under names that begin with a dot.
                files.filter(file -> Files.isRegularFile(file) && !isHidden(path.relativize(file)))
                        .forEach(file -> stamps.put(
                                file, GameFiles.time(file) + " " + file.toFile().length()));
            } catch (IOException | UncheckedIOException changing) {
                stamps.put(path, "unreadable");
            }
        }
        return new FileStamps(stamps);
    }

    private static boolean isHidden(Path relative) {
        return StreamSupport.stream(relative.spliterator(), false)
                .anyMatch(name -> name.toString().startsWith("."));
    }
}
