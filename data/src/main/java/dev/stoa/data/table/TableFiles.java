package dev.stoa.data.table;

import dev.stoa.api.table.TableFormat;
import dev.stoa.api.text.Spelling;
import dev.stoa.data.pack.PackManifest;
import dev.stoa.data.text.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a folder's tables, and reads each within the limits. */
final class TableFiles {
    private static final int MOST_FILES = 1000;
    private static final int DEEPEST = 8;
    static final int MOST_BYTES = 4 << 20;
    private static final int MOST_LINES = 50_000;
    private static final int LONGEST_LINE = 4000;
    private static final Pattern WORKBOOK = Pattern.compile("(?i).*\\.(xlsx?|ods|numbers)");

    private TableFiles() {}

    /**
     * Lists a folder and those within it by name, without hidden files. A single file stands for itself, and so does a
     * folder that is not entered.
     */
    static List<Path> in(Path source) throws IOException {
        return Files.isRegularFile(source) ? List.of(source) : list(source, MOST_FILES, 0);
    }

    private static List<Path> list(Path folder, int room, int depth) throws IOException {
        List<Path> children;
        try (Stream<Path> files = Files.list(folder)) {
            children = files.filter(file ->
                            !nameOf(file).startsWith(".") && !nameOf(file).equals("__MACOSX"))
                    .limit(room + 1L)
                    .sorted()
                    .toList();
        }
        if (children.size() > room) {
            throw new IOException("it holds more than " + MOST_FILES + " files");
        }
        List<Path> found = new ArrayList<>();
        int left = room - children.size();
        for (Path child : children) {
            List<Path> within = depth < DEEPEST ? enter(child, left, depth + 1) : List.of();
            left -= within.size();
            found.addAll(within.isEmpty() ? List.of(child) : within);
        }
        return found;
    }

    private static List<Path> enter(Path file, int room, int depth) {
        try {
            return Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS) && !Files.exists(file.resolve(PackManifest.FILE))
                    ? list(file, room, depth)
                    : List.of();
        } catch (IOException tooLargeOrUnreadable) {
            return List.of();
        }
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    static String whyNoTable(Path file, List<TableFormat> formats) {
        if (Files.isDirectory(file)) {
            return "It is a folder that is empty, a pack, a link, unreadable or past the limits; import it by itself if it holds tables.";
        }
        if (WORKBOOK.matcher(nameOf(file)).matches()) {
            return "It is a workbook; save each sheet as CSV.";
        }
        List<String> known =
                formats.stream().flatMap(format -> format.fileNames().stream()).toList();
        return "Its name is not that of a table"
                + Spelling.guess(NameMatcher.stem(nameOf(file)), known).orElse(".");
    }

    static Encodings.Decoded read(Path file, Optional<Charset> encoding) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        }
        if (bytes.length > MOST_BYTES) {
            throw new IOException("it is larger than the limit of 4 MB");
        }
        Encodings.Decoded decoded =
                encoding.isPresent() ? Encodings.decode(bytes, encoding.get()) : Encodings.decode(bytes);
        String text = decoded.text();
        if (text.indexOf(0) >= 0) {
            throw new IOException("it is not text; save it as CSV");
        }
        if (text.lines().count() > MOST_LINES) {
            throw new IOException("it has more lines than the limit of 50,000");
        }
        if (text.lines().anyMatch(line -> line.length() > LONGEST_LINE)) {
            throw new IOException("it has a line longer than the limit of 4,000 characters");
        }
        return decoded;
    }
}
