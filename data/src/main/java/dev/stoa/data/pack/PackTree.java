package dev.stoa.data.pack;

import dev.stoa.api.content.PackFiles;
import dev.stoa.data.text.Encodings;
import dev.stoa.data.text.LimitException;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.Quota;
import dev.stoa.data.text.SourceLocation;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Knows which of a pack's files matter, and reads them within the limits. */
final class PackTree {
    static final String NO_MANIFEST = "There is no pack.json at its root or in a single top folder, so it is no pack.";

    private final PackFiles files;
    private final String manifest;
    private final List<String> entryFiles;
    private final List<String> unread;
    private final List<Problem> guesses = new ArrayList<>();
    private final Quota bytes = PackLimits.bytes();

    private PackTree(PackFiles files, String manifest, List<String> entryFiles, List<String> unread) {
        this.unread = unread;
        this.files = files;
        this.manifest = manifest;
        this.entryFiles = entryFiles;
    }

    /** Finds {@code pack.json} at the root or in the single top folder. */
    static Optional<PackTree> of(PackFiles files, ProblemCollector problems) throws IOException {
        SourceLocation whole = SourceLocation.of(files.name());
        List<String> all = files.paths();
        new Quota(PackLimits.FILES, "The pack has more files than the limit of %,d.").spend(all.size(), whole);
        List<String> visible = all.stream()
                .filter(path ->
                        !path.endsWith("/") && Stream.of(path.split("/", -1)).noneMatch(PackTree::hidden))
                .sorted()
                .toList();
        List<String> unread = visible.stream().filter(path -> !isJson(path)).toList();
        List<String> json = new ArrayList<>(visible.stream()
                .filter(PackTree::isJson)
                .filter(path -> !path.toLowerCase(Locale.ROOT).endsWith(".schema.json"))
                .toList());
        String first = json.isEmpty() ? "" : json.get(0);
        String top = first.substring(0, first.indexOf('/') + 1);
        String root = json.stream().allMatch(path -> path.startsWith(top)) ? top : "";
        Optional<String> manifest = json.stream()
                .filter(path -> path.equalsIgnoreCase(root + PackManifest.FILE))
                .findFirst();
        if (manifest.isEmpty()) {
            problems.add(
                    whole,
                    NO_MANIFEST
                            + unread.stream()
                                    .filter(path ->
                                            path.toLowerCase(Locale.ROOT).contains(PackManifest.FILE))
                                    .findFirst()
                                    .map(path -> " Is " + Problem.quote(path) + " misnamed?")
                                    .orElse(""));
        }
        manifest.ifPresent(json::remove);
        return manifest.map(path -> new PackTree(files, path, json, unread));
    }

    static boolean hidden(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }

    private static boolean isJson(String path) {
        return path.toLowerCase(Locale.ROOT).endsWith(".json");
    }

    /** Tells of the files that were not read, or only by a guess. */
    List<Problem> notes() {
        List<Problem> notes = new ArrayList<>(guesses);
        Set<String> read = new HashSet<>(entryFiles);
        read.add(manifest);
        notes.addAll(UnreadFiles.notes(files, unread, read));
        return notes;
    }

    String manifest() {
        return manifest;
    }

    List<String> entryFiles() {
        return entryFiles;
    }

    String nameOf(String path) {
        return files.name() + "/" + path;
    }

    /** Counts the bytes that really come, since the sizes that an archive declares may be false. */
    String read(String path) throws IOException {
        SourceLocation location = SourceLocation.of(nameOf(path));
        try (InputStream in = files.open(path)) {
            byte[] content = in.readNBytes(PackLimits.FILE_BYTES + 1);
            if (content.length > PackLimits.FILE_BYTES) {
                throw new LimitException(location, "The file is larger than the limit of 32 MB; split it.");
            }
            bytes.spend(content.length, location);
            Encodings.Decoded decoded = Encodings.decode(content);
            if (decoded.guessed()) {
                guesses.add(new Problem(
                        location,
                        "This file is not UTF-8, so it is read as " + Encodings.FALLBACK
                                + ". If that is wrong, save it as UTF-8."));
            }
            return decoded.text();
        }
    }
}
