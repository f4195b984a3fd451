package dev.stoa.data.pack;

import dev.stoa.api.content.PackFiles;
import dev.stoa.data.text.Allowance;
import dev.stoa.data.text.Encodings;
import dev.stoa.data.text.LimitException;
import dev.stoa.data.text.Place;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Knows which of a pack's files matter, and reads them within the limits. */
final class PackTree {
    static final String NO_MANIFEST = "There is no pack.json at its root or in a single top folder, so it is no pack.";

    private final PackFiles files;
    private final String manifest;
    private final List<String> entryFiles;
    private final Allowance bytes = Limits.bytes();

    private PackTree(PackFiles files, String manifest, List<String> entryFiles) {
        this.files = files;
        this.manifest = manifest;
        this.entryFiles = entryFiles;
    }

    /** Finds {@code pack.json} at the root or in the single top folder. */
    static Optional<PackTree> of(PackFiles files, Findings findings) throws IOException {
        Place whole = Place.of(files.name());
        List<String> all = files.paths();
        new Allowance(Limits.FILES, "The pack has more files than the limit of %,d.").spend(all.size(), whole);
        List<String> json =
                new ArrayList<>(all.stream().filter(PackTree::matters).sorted().toList());
        String first = json.isEmpty() ? "" : json.get(0);
        String top = first.substring(0, first.indexOf('/') + 1);
        String root = json.stream().allMatch(path -> path.startsWith(top)) ? top : "";
        Optional<String> manifest = json.stream()
                .filter(path -> path.equalsIgnoreCase(root + Manifest.FILE))
                .findFirst();
        if (manifest.isEmpty()) {
            findings.add(whole, NO_MANIFEST);
        }
        manifest.ifPresent(json::remove);
        return manifest.map(path -> new PackTree(files, path, json));
    }

    static boolean hidden(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }

    private static boolean matters(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        return lower.endsWith(".json")
                && !lower.endsWith(".schema.json")
                && Stream.of(path.split("/", -1)).noneMatch(PackTree::hidden);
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
        Place place = Place.of(nameOf(path));
        try (InputStream in = files.open(path)) {
            byte[] content = in.readNBytes(Limits.FILE_BYTES + 1);
            if (content.length > Limits.FILE_BYTES) {
                throw new LimitException(place, "The file is larger than the limit of 32 MB; split it.");
            }
            bytes.spend(content.length, place);
            return Encodings.decode(content);
        }
    }
}
