package dev.stoa.app;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** The files that each release made, in a folder named for it. scripts/fixtures.py writes them. */
public final class Released {
    public static final Path FOLDER = Path.of("src/test/resources/released");

    private Released() {}

    /** Finds files by a pattern that starts below a release's folder. */
    public static List<Path> matching(String glob) throws IOException {
        PathMatcher matcher = FOLDER.getFileSystem().getPathMatcher("glob:*/" + glob);
        try (Stream<Path> files = Files.walk(FOLDER)) {
            return files.filter(file -> matcher.matches(FOLDER.relativize(file)))
                    .sorted()
                    .toList();
        }
    }

    public static Path releaseOf(Path file) {
        return FOLDER.resolve(FOLDER.relativize(file).getName(0));
    }

    /** The large files are kept in gzip. */
    public static byte[] bytes(Path file) throws IOException {
        try (InputStream raw = Files.newInputStream(file);
                InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
            return in.readAllBytes();
        }
    }

    public static List<String> lines(Path file) throws IOException {
        return new String(bytes(file), StandardCharsets.UTF_8).lines().toList();
    }

    public static List<JsonObject> objects(Path file) throws IOException {
        return lines(file).stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    /** Copies the files of a folder, and of those within it, into another. */
    public static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = to.resolve(from.relativize(file));
                Files.createDirectories(target.getParent());
                Files.copy(file, target);
            }
        }
    }
}
