package dev.stoa.app.platform.session;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.data.save.Save;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.GameOrigin;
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
    public SeatedGame deal(NewGame game) {
        ConfiguredMode configured = ConfiguredMode.forPlayer(installation, game);
        Lineup lineup = Lineup.forPlay(configured, game.players());
        return SeatedGame.begin(
                RunningGame.start(configured, configured.firstSeed(game.seed(), 1)),
                lineup,
                installation.contentLoader().addedPackIds(configured.mode()));
    }

    /** Begins to save and record a new game. The session closes the slot. */
    public LiveSession open(SeatedGame table, Optional<SaveSlot> slot, Optional<Path> recordTo) throws StoreException {
        try {
            Optional<Recorder> recorder = recordTo.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Recorder.toFile(recordTo.get(), table, slot.map(SaveSlot::name)));
            return begin(table, false, slot, recorder, new ArrayList<>());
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
            SeatedGame table = new SeatedGame(
                    running,
                    lineupOf(configured, save, subject),
                    packsOf(save, configured),
                    save.messages(),
                    save.history());
            Optional<Recorder> recorder = save.recording()
                    .flatMap(reference ->
                            Recorder.resume(installation.home().recordings(), reference, slot, save.position()));
            List<String> notices = new ArrayList<>(loaded.notice().stream().toList());
            installation.noteOnIgnoredPacks("save").ifPresent(notices::add);
            if (save.recording().isPresent() && recorder.isEmpty()) {
                notices.add("The recording '" + save.recording().get()
                        + "' does not lead up to this save, so it stays as it is.");
            }
            return begin(table, save.history().resultPending(), Optional.of(slot), recorder, notices);
        } catch (StoreException | RuntimeException e) {
            slot.close();
            throw e;
        }
    }

    /** A save of 1.1 names no packs. If it has exactly the content that the installed ones give, it had those. */
    private List<String> packsOf(Save save, ConfiguredMode stored) {
        if (!save.packs().isEmpty() || !stored.wired().info().has(Feature.SCORES)) {
            return save.packs();
        }
        GameMode mode = installation.mode(stored.modeId());
        List<String> installed = installation.contentLoader().addedPackIds(mode);
        return !installed.isEmpty()
                        && GameOrigin.entriesOf(mode, installation.content(mode).content())
                                .equals(GameOrigin.entriesOf(mode, stored.content()))
                ? installed
                : List.of();
    }

    private static Lineup lineupOf(ConfiguredMode configured, Save save, String subject) {
        try {
            return Lineup.forPlay(configured, save.origin().players());
        } catch (OptionException e) {
            throw new HostException(
                    subject + " does not fit the installed '" + configured.modeId() + "'. " + e.getMessage(), e);
        }
    }

    private LiveSession begin(
            SeatedGame table,
            boolean resultPending,
            Optional<SaveSlot> slot,
            Optional<Recorder> given,
            List<String> notices) {
        Optional<Recorder> recorder = given;
        if (recordByDefault
                && recorder.isEmpty()
                && slot.isPresent()
                && table.game().outcome().isEmpty()) {
            try {
                recorder = Optional.of(Recorder.inFolder(
                        installation.home().recordings(), table, slot.get().name()));
            } catch (StoreException e) {
                notices.add("The game is not recorded. " + e.sentence());
            }
        }
        List<Recorder> recorders = new ArrayList<>(recorder.stream().toList());
        if (table.game().info().has(Feature.SCORES) && recorders.stream().noneMatch(Recorder::isFromStart)) {
            slot.flatMap(claimed -> Recorder.forScore(claimed, table)).ifPresent(recorders::add);
        }
        Optional<ResultKeeper> results = table.lineup().people().isEmpty()
                ? Optional.empty()
                : Optional.of(new ResultKeeper(
                        installation.home().progress(table.game().info().id()),
                        recorders.stream().filter(Recorder::isFromStart).findFirst(),
                        resultPending));
        results.filter(keeper -> !resultPending).ifPresent(keeper -> keeper.recordIfMissing(table));
        LiveSession session = new LiveSession(table, slot, recorders, results);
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
