package dev.stoa.app.server.lobby;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.app.SeatedModes;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.match.Matches;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.server.account.Account;
import dev.stoa.app.server.account.Accounts;
import dev.stoa.app.server.account.PlayerNames;
import dev.stoa.app.server.guard.Guards;
import dev.stoa.app.server.guard.Redactor;
import dev.stoa.app.server.guard.ServerLog;
import dev.stoa.app.server.guard.Watchdog;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.server.ServerLimits;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Assertions;

/** A server's matches with no SSH in front of them, and a clock that a test can put forward. */
final class TestLobby implements AutoCloseable {
    final MatchDirectory directory;

    private final Path home;
    private final ServerLog log;
    private final Accounts accounts;
    private final PlayerHosts hosts;
    private final List<ServerHost> opened = new ArrayList<>();
    private volatile Duration ahead = Duration.ZERO;

    /** {@code limits} are the fields of that object in the server's file. */
    TestLobby(Path home, String limits) throws Exception {
        this.home = home;
        SeatedModes.withRace(Files.createDirectories(home));
        ServerLimits allowed = Mapper.read(
                ValueJson.read(new StringReader("{" + limits.replace('\'', '"') + "}")), ServerLimits.class);
        log = new ServerLog(home.resolve("logs"), line -> {});
        accounts = new Accounts(home.resolve("players"), new PlayerNames(List.of()), allowed, log);
        ServerParts parts = new ServerParts(
                new Installation(new StoaHome(home), List.of(), Assertions::fail),
                new Matches(),
                accounts,
                new Guards(allowed, log, new Watchdog(allowed.hangSeconds(), log), new Redactor(List.of(home), log)),
                () -> Instant.now().plus(ahead));
        directory = new MatchDirectory(parts, home.resolve("matches"));
        hosts = new PlayerHosts(parts, directory);
        directory.recoverInterrupted();
    }

    static NewGame race(String... seatsAndPlayers) {
        Map<String, String> players = new HashMap<>();
        for (int i = 0; i < seatsAndPlayers.length; i += 2) {
            players.put(seatsAndPlayers[i], seatsAndPlayers[i + 1]);
        }
        return new NewGame(
                "race",
                Map.of("runners", players.containsKey("owl") ? "3" : "2", "goal", "7"),
                OptionalLong.empty(),
                players);
    }

    ServerHost host(String name) {
        return host(name, () -> false);
    }

    ServerHost host(String name, BooleanSupplier isLost) {
        try {
            Files.writeString(
                    Files.createDirectories(home.resolve("players").resolve(name))
                            .resolve("authorized_keys"),
                    "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        opened.add(hosts.open(accounts.get(name), true, isLost));
        return opened.get(opened.size() - 1);
    }

    PlayerLobby of(String name) {
        return host(name).serverLobby();
    }

    Account account(String name) {
        return accounts.get(name);
    }

    SeatSession join(String name, String id) {
        return of(name).join(id, Optional.empty());
    }

    MatchListing listing(String id) {
        return directory.get(id).listing();
    }

    void pass(Duration time) {
        ahead = ahead.plus(time);
    }

    /** Copies the files as they are at this moment, which is what a kill would leave. */
    Path killedCopy(Path target) throws IOException {
        for (String folder : List.of("players", "matches")) {
            if (Files.exists(home.resolve(folder))) {
                PathUtils.copyDirectory(home.resolve(folder), Files.createDirectories(target.resolve(folder)));
            }
        }
        return target;
    }

    @Override
    public void close() {
        opened.forEach(ServerHost::close);
        log.close();
    }
}
