package dev.stoa.app.platform;

import dev.stoa.api.game.Bots;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Odds;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.Session;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.Options;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.app.platform.game.PlayerOptions;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.replay.RecordingPlayer;
import dev.stoa.app.platform.replay.ReplaySession;
import dev.stoa.app.platform.session.ModeWarmer;
import dev.stoa.app.platform.session.SeatedGame;
import dev.stoa.app.platform.session.SessionFactory;
import dev.stoa.app.platform.simulation.LiveOdds;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.settings.Settings;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The host of this user's modes, saves and settings. */
public final class LocalHost implements Host {
    private static final List<String> SEARCH_LEVELS =
            List.of(Bots.MCTS + ":10", Bots.MCTS + ":100", Bots.MCTS, Bots.MCTS + ":10000");

    private final Installation installation;
    private final SessionFactory sessions;
    private final ModeWarmer warmer;
    private final boolean atTerminal;

    private interface FileWork<T> {
        T get() throws StoreException;
    }

    /** Only a person {@code atTerminal} gets the values that modes recommend. */
    public LocalHost(Installation installation, SessionFactory sessions, boolean atTerminal) {
        this.atTerminal = atTerminal;
        this.installation = installation;
        this.sessions = sessions;
        this.warmer = new ModeWarmer(installation);
    }

    @Override
    public List<ModeInfo> modes() {
        return installation.registry().bareModes().stream().map(GameMode::info).toList();
    }

    @Override
    public List<Option> options(String modeId) {
        return PlayerOptions.of(installation, modeId).stream()
                .map(option -> atTerminal ? option : option.recommending(option.defaultValue()))
                .toList();
    }

    @Override
    public List<Option> seatOptions(NewGame game) {
        Options options = Options.defaults(options(game.modeId())).with(game.settings());
        GameMode mode = installation.mode(game.modeId());
        if (ModeGuard.call(mode, () -> mode.seats(options)).size() <= 1) {
            return List.of(); // Known without wiring the mode, which the setup screen would wait for.
        }
        ConfiguredMode configured = ConfiguredMode.forPlayer(installation, game);
        List<String> players = new ArrayList<>(List.of(Seat.HUMAN));
        for (String bot : configured.wired().bots().names()) {
            players.addAll(
                    bot.equals(Bots.MCTS) && configured.wired().info().has(Feature.PAYOFFS)
                            ? SEARCH_LEVELS
                            : List.of(bot));
        }
        String levels = players.containsAll(SEARCH_LEVELS)
                ? " The search bot mcts tries 1,000 games for a move; fewer make it weaker."
                : "";
        return Lineup.forPlay(configured, Map.of()).seats().stream()
                .map(seat -> Option.choice(seat.name(), "Who takes this seat." + levels, seat.player(), players))
                .toList();
    }

    @Override
    public List<HighScore> highScores() {
        return installation.home().modesWithProgress().stream()
                .flatMap(id -> installation.scores(id).stream())
                .toList();
    }

    @Override
    public Session watchScore(HighScore score) {
        Path file = Path.of(score.recording().orElseThrow(() -> new HostException("This game has no recording.")));
        return files(() -> new ReplaySession(new RecordingPlayer(installation, file)));
    }

    @Override
    public Session start(NewGame game) {
        SeatedGame table = sessions.deal(game);
        return files(() -> sessions.open(
                table, Optional.of(installation.home().saves().claimUnused(game.modeId())), Optional.empty()));
    }

    @Override
    public Odds odds(NewGame game) {
        return LiveOdds.start(ConfiguredMode.forPlayer(installation, game), game.players());
    }

    @Override
    public void warmUp(String modeId, Consumer<Session> rehearsal) {
        warmer.start(modeId, rehearsal);
    }

    @Override
    public void preload(String modeId) {
        warmer.preload(modeId);
    }

    @Override
    public List<StoredGame> saves() {
        return installation.home().saves().list();
    }

    @Override
    public boolean canClearSave(StoredGame save) {
        return save.finished() && installation.home().saves().canClear(save);
    }

    @Override
    public boolean canClearRecording(StoredGame recording) {
        return recording.finished() && installation.home().recordings().canClear(recording);
    }

    @Override
    public Session resume(String name) {
        return files(() -> sessions.resume(name));
    }

    @Override
    public void deleteSave(String name) {
        files(() -> {
            try (SaveSlot slot = installation.home().saves().claim(name)) {
                slot.delete();
            }
            return name;
        });
    }

    @Override
    public List<StoredGame> recordings() {
        return installation.home().recordings().list();
    }

    @Override
    public Session watch(String name) {
        return files(() -> new ReplaySession(new RecordingPlayer(
                installation, installation.home().recordings().file(name))));
    }

    @Override
    public void deleteRecording(String name) {
        files(() -> {
            installation.home().recordings().delete(name);
            return name;
        });
    }

    @Override
    public List<PluginInfo> plugins() {
        return installation.plugins();
    }

    @Override
    public String pluginsFolder() {
        return installation.home().plugins().toString();
    }

    @Override
    public void switchPlugin(String name, boolean enabled) {
        change(settings -> settings.withPlugin(name, enabled));
    }

    @Override
    public Appearance appearance() {
        return installation.settings().appearance();
    }

    @Override
    public void setAppearance(Appearance appearance) {
        change(settings -> settings.with(appearance));
    }

    private void change(UnaryOperator<Settings> change) {
        files(() -> {
            installation.change(change);
            return change;
        });
    }

    private static <T> T files(FileWork<T> work) {
        try {
            return work.get();
        } catch (StoreException e) {
            throw new HostException(e.sentence(), e);
        }
    }
}
