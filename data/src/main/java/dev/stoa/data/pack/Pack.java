package dev.stoa.data.pack;

import dev.stoa.api.content.PackFiles;
import dev.stoa.api.value.Value;
import dev.stoa.data.json.SourceJsonReader;
import dev.stoa.data.json.SourceNode;
import dev.stoa.data.text.LimitException;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.Quota;
import dev.stoa.data.text.SourceLocation;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A pack whose {@code pack.json} has been read. Its entries are read only when their mode needs them. */
public final class Pack {
    private static final Set<String> IGNORED_KEYS = Set.of("$schema");

    /** Stands in for a manifest that has mistakes but still names its mode, so that the entries get checked too. */
    private static final String UNNAMED = "?";

    /**
     * What a pack's files hold.
     *
     * @param unread the ids in files with bad syntax, whose entries may have been lost
     */
    record Body(List<SourceNode.Fields> entries, Set<String> unread, List<Problem> problems) {}

    private final PackFiles files;
    private final ProblemCollector collector = new ProblemCollector();
    private final Quota values = PackLimits.values();
    private Optional<PackTree> tree = Optional.empty();
    private Optional<PackManifest> manifest = Optional.empty();
    private SourceNode written;
    private @Nullable Body body;

    private Pack(PackFiles files) {
        this.files = files;
        this.written = new SourceNode.Null(SourceLocation.of(files.name()));
    }

    /** Opens a folder, a zip or a jar. Whatever is wrong with it shows in {@link #problems}. */
    public static Pack at(Path path) {
        return of(Files.isDirectory(path) ? new FolderFiles(path) : new ArchiveFiles(path));
    }

    public static Pack of(PackFiles files) {
        Pack pack = new Pack(files);
        pack.reading(() -> pack.attempt(files.name(), pack::readManifest));
        return pack;
    }

    public String source() {
        return files.name();
    }

    /** Returns nothing if it cannot even be told which mode the pack is for. */
    public Optional<PackManifest> manifest() {
        return manifest;
    }

    /** Returns whether there is no {@code pack.json} at all, not even a broken one. */
    public boolean lacksManifest() {
        return collector.sorted().stream().anyMatch(problem -> problem.message().startsWith(PackTree.NO_MANIFEST));
    }

    /** Returns the problems that have shown so far, without the pack's mode. */
    public List<Problem> problems() {
        return collector.sorted();
    }

    /** Finds a field of {@code pack.json}, or with no path its beginning. */
    public SourceLocation place(String... path) {
        return written.locate(List.of(path), false);
    }

    /** Returns whether it has no entries, and so changes nothing. */
    public boolean isEmpty() {
        return body().entries().isEmpty();
    }

    /** Returns what is doubtful about its files, though no mistake. It opens the files that are not read. */
    public List<Problem> notes() {
        List<Problem> notes = new ArrayList<>();
        if (isEmpty() && problems().isEmpty()) {
            notes.add(new Problem(SourceLocation.of(source()), "The pack has no entries, so it changes nothing."));
        }
        reading(() -> attempt(source(), () -> notes.addAll(tree.orElseThrow().notes())));
        return notes;
    }

    public boolean isOptional() {
        return manifest.orElseThrow().optional();
    }

    PackInfo info() {
        return new PackInfo(manifest.orElseThrow(), source());
    }

    List<String> after() {
        return manifest.orElseThrow().after();
    }

    Body body() {
        if (body == null) {
            PackTree known = tree.orElseThrow();
            EntryFiles entries = new EntryFiles(known, values, collector);
            boolean whole = reading(
                    () -> known.entryFiles().forEach(path -> attempt(known.nameOf(path), () -> entries.read(path))));
            body = new Body(whole ? entries.found() : List.of(), entries.unread(), collector.sorted());
        }
        return body;
    }

    private void readManifest() throws IOException {
        tree = PackTree.of(files, collector);
        if (tree.isEmpty()) {
            return;
        }
        String file = tree.get().nameOf(tree.get().manifest());
        SourceJsonReader.Document document =
                SourceJsonReader.read(file, tree.get().read(tree.get().manifest()), values, collector);
        if (!document.complete()) {
            return;
        }
        if (document.list() || !(document.values().get(0) instanceof SourceNode.Fields fields)) {
            collector.add(
                    new SourceLocation(file, 1, 1),
                    "pack.json must be one object in { }, with format, id, name and mode.");
            return;
        }
        written = fields.without(IGNORED_KEYS);
        if (fields.get("format").map(SourceNode::value).orElse(null) instanceof Value.Whole format
                && format.value() > PackManifest.FORMAT) {
            collector.add(
                    place("format"),
                    "The pack has format " + format.value() + " and needs a newer Stoa; this one reads format "
                            + PackManifest.FORMAT + ".");
            return;
        }
        Optional<String> id = fields.text("id");
        id.flatMap(given -> Ids.check(given, place("id"))).ifPresent(collector);
        manifest = collector
                .inspect(written, PackManifest.class, List.of())
                .result()
                .or(() -> fields.text("mode").map(mode -> PackManifest.of(id.orElse(UNNAMED), UNNAMED, mode)));
    }

    private interface Step {
        void run() throws IOException;
    }

    private boolean reading(Runnable work) {
        boolean whole = collector.during(work);
        if (files instanceof Closeable archive) {
            collector.during(() -> attempt(source(), archive::close));
        }
        return whole;
    }

    private void attempt(String file, Step step) {
        try {
            step.run();
        } catch (LimitException e) {
            throw e;
        } catch (IOException e) {
            collector.accept(Problem.unreadable(file, e));
        } catch (RuntimeException | LinkageError e) {
            // A damaged archive throws unchecked exceptions too, and a jar's PackFiles may throw anything.
            collector.add(SourceLocation.of(file), "This cannot be read: " + e + ".");
        }
    }
}
