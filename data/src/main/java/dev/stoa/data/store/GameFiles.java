package dev.stoa.data.store;

import dev.stoa.api.host.Printable;
import dev.stoa.api.host.StoredGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The files of one kind in one folder, by name. A name can never lead out of the folder. */
public record GameFiles(Path folder, String extension) {
    private static final Pattern FORBIDDEN =
            Pattern.compile("^[. ]|[. ]$|[\\\\/<>:\"|?*]|^(?i:con|prn|aux|nul|com\\d|lpt\\d)(\\.|$)");
    private static final int MAX_NAME_BYTES = 200;

    /** Returns why a name cannot be a file's on some platform, if it cannot. */
    public static Optional<String> problemWith(String name) {
        if (name.isEmpty() || name.getBytes(StandardCharsets.UTF_8).length > MAX_NAME_BYTES) {
            return Optional.of("A save's name needs 1 to " + MAX_NAME_BYTES + " bytes of text.");
        }
        return FORBIDDEN.matcher(name).find() || !Printable.line(name).equals(name)
                ? Optional.of("'" + name
                        + "' cannot be a save's name; use letters, digits, spaces and hyphens, as in 'my-game'.")
                : Optional.empty();
    }

    public Path file(String name) throws StoreException {
        Optional<String> problem = problemWith(name);
        if (problem.isPresent()) {
            throw StoreException.refused(problem.get());
        }
        try {
            return folder.resolve(name + extension);
        } catch (InvalidPathException e) {
            throw StoreException.refused("This system's locale cannot spell the name '" + name + "'; use ASCII.");
        }
    }

    /** Returns the files by name, or none if the folder cannot be read. */
    public Map<String, Path> all() {
        Map<String, Path> files = new TreeMap<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path file : entries) {
                String fileName = file.getFileName().toString();
                if (fileName.endsWith(extension) && !fileName.startsWith(".")) {
                    files.put(fileName.substring(0, fileName.length() - extension.length()), file);
                }
            }
            return files;
        } catch (IOException e) {
            return files;
        }
    }

    /** Returns when a file was last written, or the epoch if it is gone. */
    public static Instant time(Path file) {
        try {
            return Files.getLastModifiedTime(file).toInstant();
        } catch (IOException e) {
            return Instant.EPOCH;
        }
    }

    public static List<StoredGame> newestFirst(List<StoredGame> games) {
        return games.stream()
                .sorted(Comparator.comparing(StoredGame::time).reversed())
                .toList();
    }
}
