package dev.stoa.data.table;

import dev.stoa.api.table.TableFormat;
import dev.stoa.api.text.Spelling;
import dev.stoa.data.text.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a folder's tables, and reads each within the limits. */
final class TableFiles {
    private static final int MOST_FILES = 1000;
    private static final int MOST_BYTES = 4 << 20;
    private static final int MOST_LINES = 50_000;
    private static final int LONGEST_LINE = 4000;
    private static final Pattern WORKBOOK = Pattern.compile("(?i).*\\.(xlsx?|ods|numbers)");

    private TableFiles() {}

    /** Lists a folder by name, without its hidden files. A single file stands for itself. */
    static List<Path> in(Path source) throws IOException {
        if (Files.isRegularFile(source)) {
            return List.of(source);
        }
        try (Stream<Path> files = Files.list(source)) {
            List<Path> found = files.filter(file -> !nameOf(file).startsWith("."))
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .toList();
            if (found.size() > MOST_FILES) {
                throw new IOException("it holds more than " + MOST_FILES + " files");
            }
            return found;
        }
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    static String whyNoTable(Path file, List<TableFormat> formats) {
        if (Files.isDirectory(file)) {
            return "It is a folder; import it by itself if it holds tables.";
        }
        if (WORKBOOK.matcher(nameOf(file)).matches()) {
            return "It is a workbook; save each sheet as CSV.";
        }
        List<String> known =
                formats.stream().flatMap(format -> format.fileNames().stream()).toList();
        return "Its name is not that of a table"
                + Spelling.nearest(Names.stem(nameOf(file)), known)
                        .map(name -> "; did you mean '" + name + "'?")
                        .orElse(".");
    }

    static String read(Path file) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        }
        if (bytes.length > MOST_BYTES) {
            throw new IOException("it is larger than the limit of 4 MB");
        }
        String text = Encodings.decode(bytes);
        if (text.indexOf(0) >= 0) {
            throw new IOException("it is not text; save it as CSV");
        }
        if (text.lines().count() > MOST_LINES) {
            throw new IOException("it has more lines than the limit of 50,000");
        }
        if (text.lines().anyMatch(line -> line.length() > LONGEST_LINE)) {
            throw new IOException("it has a line longer than the limit of 4,000 characters");
        }
        return text;
    }
}
