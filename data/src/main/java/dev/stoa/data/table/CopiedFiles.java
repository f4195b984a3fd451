package dev.stoa.data.table;

import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files of an import that are exact copies of others, as when a folder holds a backup of itself. */
final class CopiedFiles {
    private final Path source;
    private final List<Path> files;

    /** The original of each copy: the file with its name and bytes that lies least deep. */
    private final Map<Path, Path> originals = new LinkedHashMap<>();

    CopiedFiles(Path source, List<Path> files) {
        this.source = source;
        this.files = files;
        Map<String, List<Path>> distinctByName = new HashMap<>();
        for (Path file : files.stream()
                .sorted(Comparator.comparingInt(Path::getNameCount))
                .toList()) {
            List<Path> distinct = distinctByName.computeIfAbsent(TableFiles.nameOf(file), name -> new ArrayList<>());
            distinct.stream()
                    .filter(other -> sameBytes(file, other))
                    .findFirst()
                    .ifPresentOrElse(original -> originals.put(file, original), () -> distinct.add(file));
        }
    }

    private static boolean sameBytes(Path file, Path other) {
        try {
            return Files.isRegularFile(file)
                    && Files.isRegularFile(other)
                    && Files.size(file) == Files.size(other)
                    && Files.size(file) <= TableFiles.MOST_BYTES
                    && Files.mismatch(file, other) < 0;
        } catch (IOException reportedWhenRead) {
            return false;
        }
    }

    boolean contains(Path file) {
        return originals.containsKey(file);
    }

    /** One line for each folder that holds only copies, and one for each other copy. */
    List<Problem> report() {
        return originals.keySet().stream().map(this::describe).distinct().toList();
    }

    private Problem describe(Path copy) {
        Path copied = copy;
        for (Path folder = copy.getParent();
                folder != null && !folder.equals(source) && holdsOnlyCopies(folder);
                folder = folder.getParent()) {
            copied = folder;
        }
        return new Problem(
                SourceLocation.of(copied.toString()),
                copied.equals(copy)
                        ? "It is a copy of " + originals.get(copy) + "."
                        : "It holds only copies of other files.");
    }

    private boolean holdsOnlyCopies(Path folder) {
        return files.stream().filter(file -> file.startsWith(folder)).allMatch(this::contains);
    }
}
