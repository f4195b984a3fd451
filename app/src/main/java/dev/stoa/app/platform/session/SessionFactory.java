package dev.stoa.app.platform.session;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.data.save.Save;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Opens games: new ones, and saved ones. */
public final class SessionFactory {
    private final Installation installation;
    private final boolean recordByDefault;

    /** With {@code recordByDefault}, a saved game that has no recording gets one in the recordings folder. */
    public SessionFactory(Installation installation, boolean recordByDefault) {
        this.installation = installation;
        this.recordByDefault = recordByDefault;
    }

    /** Starts a game. Nothing is written yet. */
    public RunningGame deal(NewGame game) {
        ConfiguredMode configured = ConfiguredMode.installed(installation, game.modeId(), game.settings());
        return RunningGame.start(configured, configured.firstSeed(game.seed(), 1));
    }

    /** Begins to save and record a new game. The session closes the slot. */
    public LiveSession open(RunningGame running, Optional<SaveSlot> slot, Optional<Path> recordTo)
            throws StoreException {
        try {
            Optional<Recorder> recorder = recordTo.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Recorder.toFile(recordTo.get(), running, slot.map(SaveSlot::name)));
            return begin(running, List.of(), slot, recorder, new ArrayList<>());
        } catch (StoreException | RuntimeException e) {
            slot.ifPresent(SaveSlot::close);
            throw e;
        }
    }

    public LiveSession resume(String name) throws StoreException {
        SaveSlot slot = installation.home().saves().claimExisting(name);
        try {
            SaveSlot.Loaded loaded = slot.load();
            Save save = loaded.save();
            String subject = "The save '" + name + "'";
            ConfiguredMode configured = ConfiguredMode.stored(installation, save.origin(), subject);
            RunningGame running = RunningGame.restore(configured, save.origin().seed(), save.position(), subject);
            Optional<Recorder> recorder = save.recording()
                    .flatMap(reference ->
                            Recorder.resume(installation.home().recordings(), reference, name, save.position()));
            List<String> notices = new ArrayList<>(loaded.notice().stream().toList());
            installation.noteOnIgnoredPacks("save").ifPresent(notices::add);
            if (save.recording().isPresent() && recorder.isEmpty()) {
                notices.add("The recording '" + save.recording().get()
                        + "' does not lead up to this save, so it stays as it is.");
            }
            return begin(running, save.messages(), Optional.of(slot), recorder, notices);
        } catch (StoreException | RuntimeException e) {
            slot.close();
            throw e;
        }
    }

    private LiveSession begin(
            RunningGame running,
            List<Message> earlier,
            Optional<SaveSlot> slot,
            Optional<Recorder> given,
            List<String> notices) {
        Optional<Recorder> recorder = given;
        if (recordByDefault
                && recorder.isEmpty()
                && slot.isPresent()
                && running.outcome().isEmpty()) {
            try {
                recorder = Optional.of(Recorder.inFolder(
                        installation.home().recordings(), running, slot.get().name()));
            } catch (StoreException e) {
                notices.add("The game is not recorded. " + e.sentence());
            }
        }
        LiveSession session = new LiveSession(running, earlier, slot, recorder);
        notices.forEach(session::notice);
        try {
            session.save();
        } catch (HostException modeFailed) {
            session.close();
            throw modeFailed;
        }
        return session;
    }
}
