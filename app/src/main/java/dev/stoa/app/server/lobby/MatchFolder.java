package dev.stoa.app.server.lobby;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.StoredGame;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.match.Match;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.SeatedGame;
import dev.stoa.data.recording.RecordingFolder;
import dev.stoa.data.server.MatchFile;
import dev.stoa.data.server.StoredMatch;
import dev.stoa.data.store.FileWork;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.store.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.file.PathUtils;

/** The folder of a shared match: who sits in it, and a home with its one save and its recording. No player's own files lead here. */
final class MatchFolder {
    private static final String SAVE = "game";

    private final Path path;
    private final MatchFile file;

    MatchFolder(Path path) {
        this.path = path;
        this.file = new MatchFile(path.resolve("match.json"));
    }

    Path path() {
        return path;
    }

    StoaHome home() {
        return new StoaHome(path);
    }

    StoredMatch read(Consumer<String> warnings) throws StoreException {
        return file.read(warnings);
    }

    void write(StoredMatch match) {
        FileWork.run(() -> file.write(match));
    }

    Match start(MatchFactory factory, SeatedGame game) {
        return FileWork.call(
                () -> factory.start(game, Optional.of(home().saves().claim(SAVE)), Optional.empty()));
    }

    Match resume(MatchFactory factory) {
        return FileWork.call(() -> factory.resume(SAVE));
    }

    /** Gives a player the recording, once the game is over and closed. */
    void copyRecording(RecordingFolder target, String name) {
        FileWork.run(() -> {
            Path source = home().recordings()
                    .file(home().recordings().list().stream()
                            .findFirst()
                            .map(StoredGame::name)
                            .orElse(SAVE));
            Path copy = target.file(target.unusedName(name));
            try {
                Files.createDirectories(copy.resolveSibling(""));
                StoredJson.commit(
                        Files.copy(source, StoredJson.sibling(copy, ".tmp"), StandardCopyOption.REPLACE_EXISTING),
                        copy);
            } catch (IOException e) {
                throw StoreException.failed("write", copy, e);
            }
        });
    }

    void delete() {
        try {
            if (Files.exists(path)) {
                PathUtils.deleteDirectory(path);
            }
        } catch (IOException e) {
            StoreException failure = StoreException.failed("delete", path, e);
            throw new HostException(failure.sentence(), failure);
        }
    }
}
