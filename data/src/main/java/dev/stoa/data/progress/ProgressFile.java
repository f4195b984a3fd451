package dev.stoa.data.progress;

import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.store.BackedUpFile;
import dev.stoa.data.store.FileFormat;
import dev.stoa.data.store.FileLocks;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.LockedFile;
import dev.stoa.data.store.Retry;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.store.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The file of one mode's progress, and the folder of its scores' recordings. */
public final class ProgressFile {
    private static final FileFormat FORMAT = new FileFormat("progress file", List.of());
    private static final int LARGEST_PROFILE = 1 << 20;
    private static final Duration LOCK_WAIT = Duration.ofSeconds(5);
    private static final Duration LOCK_POLL = Duration.ofMillis(10);

    private final String modeId;
    private final Path file;
    private final GameFiles recordings;

    private record Stored(int format, Optional<Snapshot> profile, List<StoredScore> scores) {}

    /** Can write a score's recording. */
    public interface RecordingSource {
        /** Returns whether it has written the whole game. */
        boolean writeTo(Path file) throws IOException, StoreException;
    }

    public ProgressFile(Path folder, String modeId) {
        this.modeId = modeId;
        this.file = folder.resolve(modeId + ".json");
        this.recordings = new GameFiles(folder.resolve(modeId), ".jsonl");
    }

    /** The ids of the modes that have progress in a folder, installed or not. */
    public static Set<String> modesIn(Path folder) {
        Set<String> ids = new TreeSet<>(new GameFiles(folder, ".json").all().keySet());
        ids.addAll(new GameFiles(folder, ".json" + BackedUpFile.BACKUP).all().keySet());
        return ids;
    }

    public Path path() {
        return file;
    }

    /** Reads the file, or its backup if it is damaged, and then says so. */
    public Progress read(Consumer<String> warnings) throws StoreException {
        return read(new BackedUpFile(file), warnings);
    }

    private static Progress read(BackedUpFile stored, Consumer<String> warnings) throws StoreException {
        if (!stored.exists()) {
            return Progress.NONE;
        }
        BackedUpFile.Contents<Stored> contents = stored.read(path -> FORMAT.readChecked(path, Stored.class));
        contents.trouble()
                .ifPresent(trouble -> warnings.accept(trouble
                        + (contents.value().isPresent()
                                ? " Its backup, from one game earlier, is used."
                                : " It has no good backup, so the progress begins anew.")));
        return contents.value()
                .map(read -> new Progress(new Profile(read.profile()), read.scores()))
                .orElse(Progress.NONE);
    }

    /** Changes what the file holds now, while other Stoas wait. One from a newer Stoa is left alone. */
    @SuppressWarnings("try") // The lock is held for as long as it is open.
    public Progress change(UnaryOperator<Progress> update, Consumer<String> warnings) throws StoreException {
        try (LockedFile lock = lock()) {
            BackedUpFile stored = new BackedUpFile(file);
            Progress before = read(stored, warnings);
            Progress after = update.apply(before);
            if (ValueJson.line(Mapper.write(after.profile())).length() > LARGEST_PROFILE) {
                throw StoreException.refused("The profile of '" + modeId + "' would be larger than 1 MB.");
            }
            if (!after.equals(before)) {
                stored.write(FileFormat.withChecksum(
                        new Stored(FORMAT.current(), after.profile().snapshot(), after.scores())));
                deleteDropped(before, after, warnings);
            }
            return after;
        } catch (IOException e) {
            throw StoreException.failed("write", file, e);
        }
    }

    private LockedFile lock() throws IOException, StoreException {
        Path lockFile = Files.createDirectories(file.resolveSibling(".locks")).resolve(modeId);
        for (long tries = LOCK_WAIT.dividedBy(LOCK_POLL); tries > 0; tries--) {
            Optional<LockedFile> lock = FileLocks.open(lockFile);
            if (lock.isPresent()) {
                return lock.get();
            }
            LockSupport.parkNanos(LOCK_POLL.toNanos());
        }
        throw StoreException.refused(file + " is being written by another Stoa.");
    }

    /** The result is stored by now, so a failure here must not have it stored again. */
    private void deleteDropped(Progress before, Progress after, Consumer<String> warnings) {
        Set<String> dropped = new HashSet<>(before.recordings());
        dropped.removeAll(after.recordings());
        recordings.all().forEach((name, path) -> {
            try {
                if (dropped.contains(name)) {
                    Retry.delete(path);
                }
            } catch (IOException e) {
                warnings.accept(StoreException.failed("delete", path, e).sentence());
            }
        });
    }

    /** Whether a stored score names a recording that has yet to be written. */
    public boolean lacksRecording(String name) throws StoreException {
        return !Files.exists(recordings.file(name))
                && read(alreadyTold -> {}).recordings().contains(name);
    }

    /** Stores the recording of a score, which gets its name only once it is whole. Returns whether it was. */
    public boolean record(String name, RecordingSource source) throws StoreException {
        Path target = recordings.file(name);
        Path draft = StoredJson.sibling(target, ".tmp");
        try {
            Files.createDirectories(recordings.folder());
            try {
                boolean whole = source.writeTo(draft);
                if (whole) {
                    StoredJson.commit(draft, target);
                }
                return whole;
            } finally {
                Retry.delete(draft); // On a full disk, the save needs the room.
            }
        } catch (IOException e) {
            throw StoreException.failed("write", target, e);
        }
    }

    public List<HighScore> ranked(Progress progress) {
        Map<String, Path> recorded = recordings.all();
        return IntStream.range(0, progress.scores().size())
                .mapToObj(index -> {
                    StoredScore stored = progress.scores().get(index);
                    return new HighScore(
                            modeId,
                            progress.rankAt(index),
                            stored.score(),
                            stored.seat(),
                            stored.headline(),
                            stored.seed(),
                            Instant.ofEpochSecond(stored.time()),
                            stored.options(),
                            stored.players(),
                            stored.assisted(),
                            stored.recording().map(recorded::get).map(Path::toString),
                            stored.plugins());
                })
                .toList();
    }
}
