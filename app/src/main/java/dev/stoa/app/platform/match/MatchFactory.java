package dev.stoa.app.platform.match;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.home.FileStamps;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.data.save.MoveHistory;
import dev.stoa.data.save.Save;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Opens one player's matches: new games and saved ones. The caller joins each, and it closes when the last
 * session does.
 *
 * @param player whose profile a game gets, and where its files go
 * @param recordByDefault whether a saved game that has no recording gets one in the recordings folder
 * @param bots adds to the bots of each game, or changes its default one
 */
public record MatchFactory(
        Installation installation,
        PlayerData player,
        Matches shared,
        boolean recordByDefault,
        Hosting hosting,
        UnaryOperator<ConfiguredMode> bots) {
    /** Opens matches for local play. */
    public MatchFactory(Installation installation, PlayerData player, Matches shared, boolean recordByDefault) {
        this(installation, player, shared, recordByDefault, Hosting.LOCAL, UnaryOperator.identity());
    }

    public MatchFactory withBots(UnaryOperator<ConfiguredMode> change) {
        return new MatchFactory(
                installation,
                player,
                shared,
                recordByDefault,
                hosting,
                configured -> change.apply(bots.apply(configured)));
    }

    public ConfiguredMode configure(NewGame game) {
        return bots.apply(ConfiguredMode.forPlayer(installation, player, game));
    }

    /** Sets a new game up, so that a wrong setting is refused before any file is touched. */
    public SeatedGame prepare(NewGame game) {
        ConfiguredMode configured = configure(game);
        Lineup lineup = Lineup.forPlay(configured, game.players());
        return new SeatedGame(
                RunningGame.start(configured, configured.firstSeed(game.seed(), 1)),
                lineup,
                installation.contentLoader().addedPackIds(configured.mode()),
                MoveHistory.NONE);
    }

    /** Starts a game that is saved under a name which no other save has. */
    public Match start(NewGame game) throws StoreException {
        SeatedGame seated = prepare(game);
        return start(seated, Optional.of(player.saves().claimUnused(game.modeId())), Optional.empty());
    }

    /** Begins to save and record a prepared game. The match closes the slot. */
    public Match start(SeatedGame seated, Optional<SaveSlot> slot, Optional<Path> recordTo) throws StoreException {
        try {
            Optional<Recorder> recorder = recordTo.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Recorder.toFile(recordTo.get(), seated, slot.map(SaveSlot::name)));
            return open(seated, new MatchLog(List.of()), false, slot, recorder);
        } catch (StoreException | RuntimeException e) {
            slot.ifPresent(SaveSlot::close);
            throw e;
        }
    }

    /** Starts a game whose content may change under it. It is saved, but neither recorded nor scored. The caller closes the reloader, and the match the slot. */
    public PackReloader startReloading(SeatedGame seated, Optional<SaveSlot> slot, FileStamps beforeLoading) {
        seated.moves().allowReloading();
        try {
            MatchLog log = new MatchLog(List.of());
            return new PackReloader(
                    this, open(seated, log, slot, List.of(), new Results(List::of)), log, seated, beforeLoading);
        } catch (RuntimeException e) {
            slot.ifPresent(SaveSlot::close);
            throw e;
        }
    }

    public Match resume(String name) throws StoreException {
        SaveSlot slot = player.saves().claimExisting(name);
        MatchLock.Registration release = hosting.lock().onBreak(hung -> slot.close());
        try {
            SaveSlot.Loaded loaded = slot.load();
            Save save = loaded.save();
            String subject = "The save '" + name + "'";
            ConfiguredMode configured = bots.apply(ConfiguredMode.stored(installation, save.origin(), subject));
            RunningGame running = RunningGame.restore(configured, save.origin().seed(), save.position(), subject);
            SeatedGame seated = new SeatedGame(
                    running, lineupOf(configured, save, subject), packsOf(save, configured), save.history());
            List<Message> messages = new ArrayList<>(save.messages());
            save.recording()
                    .filter(any -> hosting.recoversFromRecording())
                    .ifPresent(recording ->
                            messages.addAll(RecordingRecovery.playOn(seated, player.recordings(), recording)));
            Optional<Recorder> recorder = save.recording()
                    .flatMap(reference -> Recorder.resume(
                            player.recordings(), reference, slot, seated.game().position()));
            MatchLog log = new MatchLog(messages);
            loaded.notice().ifPresent(log::addNotice);
            installation.noteOnIgnoredPacks("save").ifPresent(log::addNotice);
            if (save.recording().isPresent() && recorder.isEmpty()) {
                log.addNotice("The recording '" + save.recording().get()
                        + "' does not lead up to this save, so it stays as it is.");
            }
            boolean endRecovered = !save.finished()
                    && seated.outcome().isPresent()
                    && seated.game().turn() > save.position().turn();
            return open(seated, log, save.history().resultPending() || endRecovered, Optional.of(slot), recorder);
        } catch (StoreException | RuntimeException e) {
            slot.close();
            throw e;
        } finally {
            release.cancel();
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
                    subject + " does not fit the installed '" + configured.modeId() + "'. " + e.getMessage()
                            + " If that bot is a program, give it again with --program.",
                    e);
        }
    }

    private Match open(
            SeatedGame seated, MatchLog log, boolean resultPending, Optional<SaveSlot> slot, Optional<Recorder> given) {
        List<Recorder> recorders = new ArrayList<>();
        given.or(() -> slot.flatMap(claimed -> defaultRecorder(seated, claimed, log)))
                .ifPresent(recorders::add);
        if (seated.info().has(Feature.SCORES) && recorders.stream().noneMatch(Recorder::isFromStart)) {
            slot.flatMap(claimed -> Recorder.forScore(claimed, seated)).ifPresent(recorders::add);
        }
        Results results = new Results(() -> resultKeepers(seated, recorders));
        results.afterOpening(seated, resultPending);
        return open(seated, log, slot, recorders, results);
    }

    private Match open(
            SeatedGame seated, MatchLog log, Optional<SaveSlot> slot, List<Recorder> recorders, Results results) {
        MatchFiles files = new MatchFiles(
                seated,
                log,
                shared,
                slot,
                recorders,
                results,
                hosting.recoversFromRecording() ? Autosaver.NOW_AND_THEN : Autosaver.AFTER_FRAME);
        shared.opened(files);
        MatchLock.Registration release = hosting.lock().onBreak(hung -> files.abandon());
        try {
            files.save();
        } catch (HostException modeFailed) {
            files.close();
            throw modeFailed;
        } finally {
            release.cancel();
        }
        return new Match(seated, files, log, shared, hosting);
    }

    private List<ResultKeeper> resultKeepers(SeatedGame seated, List<Recorder> recorders) {
        return hosting.resultOwners(player, seated.people()).entrySet().stream()
                .filter(owner -> !owner.getValue().isEmpty())
                .map(owner -> new ResultKeeper(
                        owner.getKey().progress(seated.info().id()),
                        owner.getValue(),
                        hosting.dailyList(seated.seed()),
                        recorders.stream().filter(Recorder::isFromStart).findFirst(),
                        shared.bots()))
                .toList();
    }

    private Optional<Recorder> defaultRecorder(SeatedGame seated, SaveSlot slot, MatchLog log) {
        try {
            return recordByDefault && seated.outcome().isEmpty()
                    ? Optional.of(Recorder.inFolder(player.recordings(), seated, slot.name()))
                    : Optional.empty();
        } catch (StoreException e) {
            log.addNotice("The game is not recorded. " + e.sentence());
            return Optional.empty();
        }
    }
}
