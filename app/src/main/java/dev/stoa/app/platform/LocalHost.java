package dev.stoa.app.platform;

import dev.stoa.api.game.Bots;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Odds;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.bot.MctsBot;
import dev.stoa.api.internal.bot.SearchBot;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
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
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.ModeWarmer;
import dev.stoa.app.platform.replay.RecordedGame;
import dev.stoa.app.platform.replay.RecordingPlayer;
import dev.stoa.app.platform.simulation.LiveOdds;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.FileWork;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;

/** One player's host in this process: the installed modes, with that player's saves and settings. */
public final class LocalHost implements PlayerHost {

    /** The strengths at which a seat offers each of Stoa's search bots. */
    private static final Map<Class<?>, List<String>> LEVELS = Map.of(
            MctsBot.class,
            List.of(Bots.MCTS + ":10", Bots.MCTS + ":100", Bots.MCTS, Bots.MCTS + ":10000"),
            SearchBot.class,
            List.of(Bots.SEARCH + ":10", Bots.SEARCH + ":100", Bots.SEARCH));

    private final Installation installation;
    private final PlayerData player;
    private final MatchFactory matches;
    private final ModeWarmer warmer;
    private final boolean atTerminal;

    /** Only a person {@code atTerminal} gets the values that modes recommend. */
    public LocalHost(MatchFactory matches, boolean atTerminal) {
        this.atTerminal = atTerminal;
        this.installation = matches.installation();
        this.player = matches.player();
        this.matches = matches;
        this.warmer = new ModeWarmer(installation, matches.shared());
    }

    @Override
    public List<ModeInfo> modes() {
        return installation.registry().bareModes().stream().map(GameMode::info).toList();
    }

    @Override
    public List<Option> options(String modeId) {
        return PlayerOptions.of(installation, player, modeId).stream()
                .map(option -> atTerminal ? option : option.recommending(option.defaultValue()))
                .toList();
    }

    @Override
    public List<Option> optionsWithoutProfile(String modeId) {
        return PlayerOptions.withoutProfile(installation, modeId);
    }

    @Override
    public List<Option> seatOptions(NewGame game) {
        Options options = Options.defaults(options(game.modeId())).with(game.settings());
        GameMode mode = installation.mode(game.modeId());
        if (ModeGuard.call(mode, () -> mode.seats(options)).size() <= 1) {
            return List.of(); // Known without wiring the mode, which the setup screen would wait for.
        }
        ConfiguredMode configured = matches.configure(game);
        List<String> players = new ArrayList<>(List.of(Seat.HUMAN));
        Bots bots = configured.wired().bots();
        boolean searches = configured.wired().info().has(Feature.PAYOFFS);
        Function<String, Class<?>> kind = name -> bots.named(name).orElseThrow().getClass();
        // Plain mode numbers these, so the later search bot comes after all that earlier releases listed.
        bots.names().stream()
                .sorted(Comparator.comparing(name -> kind.apply(name) == SearchBot.class))
                .forEach(name -> players.addAll(LEVELS.getOrDefault(kind.apply(name), List.of(name))));
        players.addAll(configured.externalBots().keySet());
        String levels = searches
                ? " The bots mcts and search try many games for each move; a small number after the name makes them weaker."
                : "";
        return Lineup.forPlay(configured, Map.of()).seats().stream()
                .map(seat -> Option.choice(seat.name(), "Who takes this seat." + levels, seat.player(), players))
                .toList();
    }

    @Override
    public List<HighScore> highScores() {
        return player.modesWithProgress().stream()
                .flatMap(id -> player.scores(id).stream())
                .toList();
    }

    @Override
    public MatchSession watchScore(HighScore score) {
        return watch(Path.of(score.recording().orElseThrow(() -> new HostException("This game has no recording."))));
    }

    @Override
    public MatchSession start(NewGame game) {
        return FileWork.call(() -> matches.start(game)).joinAsEveryone();
    }

    @Override
    public Odds odds(NewGame game) {
        return LiveOdds.start(matches.configure(game), game.players());
    }

    @Override
    public void rehearse(String modeId, Optional<NewGame> begun, Consumer<MatchSession> rehearsal) {
        warmer.start(
                modeId,
                begun.map(NewGame::settings).orElse(Map.of()),
                rehearsal,
                settings -> matches.configure(new NewGame(modeId, settings, OptionalLong.empty(), Map.of())));
    }

    @Override
    public void preload(String modeId) {
        warmer.preload(modeId);
    }

    @Override
    public List<StoredGame> saves() {
        return player.saves().list();
    }

    @Override
    public boolean canClearSave(StoredGame save) {
        return save.finished() && player.saves().canClear(save);
    }

    @Override
    public boolean canClearRecording(StoredGame recording) {
        return recording.finished() && player.recordings().canClear(recording);
    }

    @Override
    public MatchSession resume(String name) {
        return FileWork.call(() -> matches.resume(name)).joinAsEveryone();
    }

    @Override
    public void deleteSave(String name) {
        FileWork.run(() -> {
            try (SaveSlot slot = player.saves().claim(name)) {
                slot.delete();
            }
        });
    }

    @Override
    public List<StoredGame> recordings() {
        return player.recordings().list();
    }

    @Override
    public MatchSession watch(String name) {
        return watch(FileWork.call(() -> player.recordings().file(name)));
    }

    private MatchSession watch(Path recording) {
        return RecordedGame.watch(FileWork.call(() -> new RecordingPlayer(installation, recording)), matches);
    }

    @Override
    public void deleteRecording(String name) {
        FileWork.run(() -> player.recordings().delete(name));
    }

    @Override
    public List<PluginInfo> plugins() {
        installation.forgetIfChanged();
        return installation.plugins();
    }

    @Override
    public String pluginsFolder() {
        return installation.pluginsFolder().toString();
    }

    @Override
    public void switchPlugin(String name, boolean enabled) {
        FileWork.run(() -> installation.switchPlugin(name, enabled));
    }

    @Override
    public Appearance appearance() {
        return player.appearance();
    }

    @Override
    public void setAppearance(Appearance appearance) {
        FileWork.run(() -> player.setAppearance(appearance));
    }
}
