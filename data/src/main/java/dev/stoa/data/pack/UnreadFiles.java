package dev.stoa.data.pack;

import dev.stoa.api.content.PackFiles;
import dev.stoa.data.text.Encodings;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files of a pack that look like content, but are not read. */
final class UnreadFiles {
    private static final int MOST_OPENED = 1000;
    private static final int SAMPLE_BYTES = 4096;
    private static final Pattern BACKUP = Pattern.compile("(?i)(\\.(bak|orig|old)|~)$");
    private static final Pattern JSON_NAME = Pattern.compile("(?i)\\.(json[^/]*|jsn|jso|josn|ya?ml|toml)$");
    private static final Pattern ENTRY = Pattern.compile("(?s)\\{.*\"type\\W+\\w");
    private static final Pattern TABLE_NAME = Pattern.compile("(?i)\\.(csv|tsv|xlsx?|ods)$");
    private static final Pattern ARCHIVE_NAME = Pattern.compile("(?i)\\.(zip|jar)$");

    private UnreadFiles() {}

    /** An editor's backup of a file that is read is no surprise, and gets no note. */
    static List<Problem> notes(PackFiles files, List<String> unread, Set<String> read) {
        return unread.stream()
                .filter(path -> !read.contains(BACKUP.matcher(path).replaceFirst("")))
                .limit(MOST_OPENED)
                .flatMap(path -> advice(files, path)
                        .map(advice -> new Problem(
                                SourceLocation.of(files.name() + "/" + path), "This file is not read. " + advice))
                        .stream())
                .toList();
    }

    private static Optional<String> advice(PackFiles files, String path) {
        if (TABLE_NAME.matcher(path).find()) {
            return Optional.of("'stoa import' turns tables into a pack.");
        }
        if (ARCHIVE_NAME.matcher(path).find()) {
            return Optional.of("A pack within a pack must be installed by itself.");
        }
        return JSON_NAME.matcher(path).find() || holdsEntries(files, path)
                ? Optional.of("Entries must be JSON, in a file whose name ends in .json.")
                : Optional.empty();
    }

    private static boolean holdsEntries(PackFiles files, String path) {
        try (InputStream in = files.open(path)) {
            String text = Encodings.decode(in.readNBytes(SAMPLE_BYTES)).text().strip();
            return Stream.of("{", "[", "/").anyMatch(text::startsWith)
                    && ENTRY.matcher(text).find();
        } catch (IOException unreadable) {
            return false;
        }
    }
}
