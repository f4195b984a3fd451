package dev.stoa.app.server;

import dev.stoa.api.host.HostException;
import dev.stoa.app.platform.game.ExpendableThread;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.Matches;
import dev.stoa.app.server.account.Accounts;
import dev.stoa.app.server.account.Invitation;
import dev.stoa.app.server.account.PlayerNames;
import dev.stoa.app.server.command.Registration;
import dev.stoa.app.server.command.RemoteCommands;
import dev.stoa.app.server.guard.Guards;
import dev.stoa.app.server.guard.Redactor;
import dev.stoa.app.server.guard.ServerLog;
import dev.stoa.app.server.guard.Watchdog;
import dev.stoa.app.server.lobby.MatchDirectory;
import dev.stoa.app.server.lobby.PlayerHosts;
import dev.stoa.app.server.lobby.ServerParts;
import dev.stoa.app.server.ssh.HostKey;
import dev.stoa.app.server.ssh.SshListener;
import dev.stoa.data.server.ServerSettings;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A running server. It touches nothing of the process, so its caller decides what stops it. */
public final class StoaServer implements AutoCloseable {
    private static final String GOODBYE =
            "The server is stopping. Saved games and shared matches have every move; connect again when it is back.";

    private final ServerFolder folder;
    private final ServerLog log;
    private final Matches pools = new Matches();
    private final SshListener ssh;
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(task -> new ExpendableThread(task, "stoa-checks", lost -> {}));
    private final Address address;
    private final MatchFactory owner;

    /**
     * How a server is to run.
     *
     * @param open whether new players need no invitation
     * @param plugins what {@code --plugin} gave
     * @param console gets each line of the log
     */
    public record Setup(
            StoaHome home,
            List<Path> plugins,
            InetSocketAddress address,
            boolean open,
            ZoneId timeZone,
            Consumer<String> console) {}

    /** What the owner passes on to the players, and where the server keeps its files. */
    public record Address(InetSocketAddress socket, Optional<String> invitation, String fingerprint, Path folder) {}

    private StoaServer(Setup setup, ServerFolder folder, ServerLog log) throws StoreException {
        this.folder = folder;
        this.log = log;
        ServerSettings settings = ServerSettings.load(folder.settings(), Invitation::newCode);
        HostKey hostKey = HostKey.load(folder.hostKey());
        List<Path> roots = Stream.concat(
                        Stream.of(setup.home().folder()),
                        setup.plugins().stream()
                                .map(plugin -> plugin.toAbsolutePath().resolveSibling("")))
                .toList();
        Guards guards = new Guards(
                settings.limits(), log, new Watchdog(settings.limits().hangSeconds(), log), new Redactor(roots, log));
        Installation installation = new Installation(setup.home(), setup.plugins(), log::writeOnce);
        Accounts accounts = new Accounts(
                folder.players(), new PlayerNames(ModeSurvey.botNames(installation, log)), settings.limits(), log);
        Optional<String> code = Optional.of(settings.invitation()).filter(any -> !setup.open());
        ServerParts parts = new ServerParts(installation, pools, accounts, guards, InstantSource.system());
        owner = new MatchFactory(installation, new PlayerData(setup.home(), log::writeOnce), pools, false);
        MatchDirectory matches = new MatchDirectory(parts, folder.matches());
        Registration registration =
                new Registration(accounts, code.map(each -> new Invitation(each, StoaServer::sleep)), matches, log);
        ssh = new SshListener(
                hostKey,
                accounts,
                new RemoteCommands(registration, installation, guards),
                new PlayerHosts(parts, matches),
                setup.timeZone());
        address = new Address(listen(setup.address()), code, hostKey.fingerprint(), folder.path());
        repeat(Watchdog.INTERVAL, guards.watchdog()::check);
        repeat(Duration.ofSeconds(1), ssh::check);
        repeat(Duration.ofHours(1), matches::deleteExpired);
        matches.recoverInterrupted();
    }

    /** Makes what is missing of the server's files, and starts to listen. */
    public static StoaServer start(Setup setup) throws StoreException {
        ServerFolder folder = new ServerFolder(setup.home());
        Optional<ServerLog> log = Optional.empty();
        try {
            log = Optional.of(new ServerLog(folder.logs(), setup.console()));
            return new StoaServer(setup, folder, log.get());
        } catch (StoreException | RuntimeException e) {
            log.ifPresent(ServerLog::close);
            folder.close();
            throw e;
        }
    }

    private InetSocketAddress listen(InetSocketAddress wanted) {
        try {
            return ssh.listen(wanted);
        } catch (IOException e) {
            ssh.stop(GOODBYE);
            throw new HostException(
                    "Could not listen on " + wanted.getHostString() + ":" + wanted.getPort() + ": " + e.getMessage()
                            + ". Choose another with --port or --bind.",
                    e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure is logged, and the next run comes all the same.
    private void repeat(Duration interval, Runnable check) {
        timer.scheduleWithFixedDelay(
                () -> {
                    try {
                        check.run();
                    } catch (RuntimeException | OutOfMemoryError e) {
                        log.write("failure: " + e, e);
                    }
                },
                Watchdog.INTERVAL.toMillis(),
                interval.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    private static void sleep(Duration wait) {
        try {
            Thread.sleep(wait.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public Address address() {
        return address;
    }

    /** Gets the built-in modes ready in the background, so that the first players' keys are as quick as later ones. */
    public void warmUp() {
        ModeSurvey.warmUp(owner);
    }

    /** Tells the players, saves every game, and stops. */
    @Override
    public void close() {
        ssh.stop(GOODBYE);
        timer.shutdown();
        pools.saveBeforeExit();
        log.write("stopped");
        log.close();
        folder.close();
    }
}
