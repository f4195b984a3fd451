package dev.stoa.app.server.lobby;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Odds;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.Lobby;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.app.platform.LocalHost;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Supervisor;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.match.Hosting;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.MatchLock;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.platform.match.SeatedGame;
import dev.stoa.app.server.account.Account;
import dev.stoa.app.server.guard.GameLimits;
import dev.stoa.data.save.SaveFolder;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.StoreException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * One connection's host on a server. It offers what a local host does, within the server's limits and without the plugins. Every call that
 * can run a mode's code or name a file goes through a {@link Supervisor}.
 */
public final class ServerHost implements PlayerHost, AutoCloseable {
    private final ServerParts server;
    private final MatchDirectory directory;
    private final OddsLimiter odds;
    private final ConnectionGames games;
    private final Account account;
    private final UnaryOperator<ConfiguredMode> bots;
    private final MatchFactory factory;
    private final LocalHost own;
    private final GameLimits limits;
    private final SeatChoices seats;
    private final PlayerLobby lobby;

    /** Claims the save of a new game, if it is to have one. */
    public interface SaveChoice {
        Optional<SaveSlot> claim(SaveFolder saves) throws StoreException;
    }

    ServerHost(
            ServerParts server, MatchDirectory directory, OddsLimiter odds, ConnectionGames games, boolean atTerminal) {
        this.server = server;
        this.directory = directory;
        this.odds = odds;
        this.games = games;
        this.account = games.account();
        this.bots = atTerminal ? ConfiguredMode::atTerminal : UnaryOperator.identity();
        this.factory = server.factory(account.home(), Hosting.LOCAL).withBots(bots);
        this.own = new LocalHost(factory, atTerminal);
        this.limits = new GameLimits(server.guards().limits());
        this.seats = new SeatChoices(server, account.name(), directory.events());
        this.lobby = new PlayerLobby(server, directory, this, games, seats);
        directory.events().countConnection(account.name(), 1);
    }

    public PlayerData data() {
        return factory.player();
    }

    public PlayerLobby serverLobby() {
        return lobby;
    }

    @Override
    public Optional<Lobby> lobby() {
        return Optional.of(lobby);
    }

    /** Does work that may run a mode's code, outside any match. */
    public <T> T supervised(String modeId, Supplier<T> work) {
        server.requireUsable(modeId, account.name());
        return supervisor(modeId).run(work, hung -> {});
    }

    private Supervisor supervisor(String modeId) {
        return server.supervisor(modeId, account, Optional.empty());
    }

    private void onFiles(Runnable work) {
        supervised("", () -> {
            work.run();
            return true;
        });
    }

    @Override
    public List<ModeInfo> modes() {
        return own.modes();
    }

    @Override
    public List<Option> options(String modeId) {
        return supervised(
                modeId, () -> own.options(modeId).stream().map(limits::narrowed).toList());
    }

    @Override
    public List<Option> optionsWithoutProfile(String modeId) {
        return supervised(modeId, () -> own.optionsWithoutProfile(modeId));
    }

    @Override
    public List<Option> seatOptions(NewGame game) {
        return supervised(game.modeId(), () -> own.seatOptions(withinLimits(game)).stream()
                .map(seats::widened)
                .toList());
    }

    private NewGame withinLimits(NewGame game) {
        limits.check(game, own.options(game.modeId()));
        return seats.forMode(game);
    }

    /** Sets a new game up, if the player has room for it and it is within the limits. A shared one gets a seed that nobody can know. */
    SeatedGame prepare(NewGame game) {
        return supervised(game.modeId(), () -> {
            NewGame allowed = withinLimits(game);
            directory.quotaOf(account).requireRoom();
            ConfiguredMode configured = factory.configure(allowed);
            seats.requireKnown(game, configured.wired().bots().names());
            return factory.prepare(
                    seats.isShared(game) ? allowed.withSeed(OptionalLong.of(configured.unguessableSeed())) : allowed);
        });
    }

    @Override
    public SeatSession start(NewGame game) {
        return start(game, saves -> Optional.of(saves.claimUnused(game.modeId())));
    }

    /** Starts a game. A shared one has no save of the player's. */
    public SeatSession start(NewGame game, SaveChoice save) {
        if (seats.isShared(game)) {
            return lobby.create(game, Optional.empty());
        }
        SeatedGame seated = prepare(game);
        return games.play(visitor -> OwnGame.open(
                server,
                directory,
                visitor,
                game.modeId(),
                opener -> opener.start(seated, save.claim(data().saves()), Optional.empty())));
    }

    @Override
    public SeatSession resume(String name) {
        return games.play(visitor -> directory
                .openSave(account.name(), name)
                .flatMap(open -> open.takeOver(visitor))
                .orElseGet(() ->
                        OwnGame.open(server, directory, visitor, modeOf(saves(), name), opener -> opener.withBots(bots)
                                .resume(name))));
    }

    private static String modeOf(List<StoredGame> stored, String name) {
        return stored.stream()
                .filter(game -> game.name().equals(name))
                .map(StoredGame::modeId)
                .findFirst()
                .orElse("");
    }

    @Override
    public Odds odds(NewGame game) {
        return supervised(game.modeId(), () -> {
            NewGame allowed = withinLimits(game);
            return odds.start(factory.configure(allowed), allowed.players(), supervisor(game.modeId()));
        });
    }

    @Override
    public MatchSession watch(String name) {
        return replay(modeOf(recordings(), name), host -> host.watch(name));
    }

    @Override
    public MatchSession watchScore(HighScore score) {
        return replay(score.modeId(), host -> host.watchScore(score));
    }

    private MatchSession replay(String modeId, Function<LocalHost, MatchSession> opening) {
        Hosting hosting = new Hosting() {
            @Override
            public MatchLock lock() {
                return new MatchLock(supervisor(modeId));
            }
        };
        return games.keep(
                supervised(modeId, () -> opening.apply(new LocalHost(server.factory(account.home(), hosting), false))));
    }

    @Override
    public List<HighScore> highScores() {
        return own.highScores();
    }

    @Override
    public List<StoredGame> saves() {
        return own.saves();
    }

    @Override
    public List<StoredGame> recordings() {
        return own.recordings();
    }

    @Override
    public boolean canClearSave(StoredGame save) {
        return own.canClearSave(save);
    }

    @Override
    public boolean canClearRecording(StoredGame recording) {
        return own.canClearRecording(recording);
    }

    @Override
    public void deleteSave(String name) {
        onFiles(() -> own.deleteSave(name));
    }

    @Override
    public void deleteRecording(String name) {
        onFiles(() -> own.deleteRecording(name));
    }

    @Override
    public Appearance appearance() {
        return own.appearance();
    }

    @Override
    public void setAppearance(Appearance appearance) {
        onFiles(() -> own.setAppearance(appearance));
    }

    /** The server has warmed its modes up as it started, so this and the next do nothing. */
    @Override
    public void preload(String modeId) {}

    @Override
    public void rehearse(String modeId, Optional<NewGame> begun, Consumer<MatchSession> rehearsal) {}

    @Override
    public List<PluginInfo> plugins() {
        throw ownersOnly();
    }

    @Override
    public String pluginsFolder() {
        throw ownersOnly();
    }

    @Override
    public void switchPlugin(String name, boolean enabled) {
        throw ownersOnly();
    }

    private static HostException ownersOnly() {
        return new HostException("Only the server's owner has a say over its plugins.");
    }

    /** Closes the sessions that are still open. Any thread may call it, once. */
    @Override
    public void close() {
        directory.events().countConnection(account.name(), -1);
        games.close().forEach(session -> server.logFailure(session::close));
    }
}
