package dev.stoa.data.save;

import dev.stoa.api.host.StoredGame;
import dev.stoa.api.text.Spelling;
import dev.stoa.data.store.BackedUpFile;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.store.SummaryReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The folder of saves. */
public final class SaveFolder {
    private static final String EXTENSION = ".json";

    private final GameFiles files;
    private final GameFiles backups;

    public SaveFolder(Path folder) {
        files = new GameFiles(folder, EXTENSION);
        backups = new GameFiles(folder, EXTENSION + BackedUpFile.BACKUP);
    }

    /** Lists the saves, newest first. A backup stands in for a save that is gone. */
    public List<StoredGame> list() {
        Map<String, Path> found = backups.all();
        found.putAll(files.all());
        List<StoredGame> saves = new ArrayList<>();
        for (Map.Entry<String, Path> save : found.entrySet()) {
            saves.add(SummaryReader.ofSave(save.getKey(), save.getValue()));
        }
        return saves.isEmpty() ? saves : GameFiles.newestFirst(saves);
    }

    /**
     * Whether a save is as it was listed, is of a finished game, is not open, and is not the only place that has its result. It is read whole,
     * since {@link #list} believes a file's first fields.
     */
    public boolean canClear(StoredGame listed) {
        String name = listed.name();
        try {
            Path file = (Files.exists(files.file(name)) ? files : backups).file(name);
            Save save = SaveFormat.read(file).save();
            return GameFiles.time(file).equals(listed.time())
                    && save.finished()
                    && !save.history().resultPending()
                    && !new SaveSlot(name, files).isInUse();
        } catch (StoreException | IOException unreadable) {
            return false;
        }
    }

    /** Reads what a save was started with, unless it is damaged. */
    public Optional<GameOrigin> originOf(String name) {
        try {
            return Optional.of(SaveFormat.read((Files.exists(files.file(name)) ? files : backups).file(name))
                    .save()
                    .origin());
        } catch (StoreException damaged) {
            return Optional.empty();
        }
    }

    /** Claims a name, whether or not a save has it. */
    public SaveSlot claim(String name) throws StoreException {
        SaveSlot slot = new SaveSlot(name, files);
        if (!slot.tryToClaim()) {
            throw StoreException.refused("The save '" + name + "' is in use by another Stoa; close that game first.");
        }
        return slot;
    }

    /** Claims a save that exists. */
    public SaveSlot claimExisting(String name) throws StoreException {
        if (!new SaveSlot(name, files).isTaken()) {
            throw StoreException.refused("There is no save '" + name + "' in " + files.folder()
                    + Spelling.hint(name, files.all().keySet()));
        }
        return claim(name);
    }

    /** Claims the first of {@code STEM-1}, {@code STEM-2} and so on that no save and no process has. */
    public SaveSlot claimUnused(String stem) throws StoreException {
        for (int number = 1; ; number++) {
            String name = stem + "-" + number;
            SaveSlot slot = new SaveSlot(name, files);
            if (!slot.isTaken() && slot.tryToClaim() && !slot.isTaken()) {
                return slot;
            }
            slot.close();
        }
    }
}
