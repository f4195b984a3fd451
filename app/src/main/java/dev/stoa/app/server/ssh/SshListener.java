package dev.stoa.app.server.ssh;

import dev.stoa.app.server.account.Accounts;
import dev.stoa.app.server.command.RemoteCommands;
import dev.stoa.app.server.guard.Guards;
import dev.stoa.app.server.lobby.PlayerHosts;
import dev.stoa.data.text.DebugLog;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.sshd.common.compression.BuiltinCompressions;
import org.apache.sshd.common.global.KeepAliveHandler;
import org.apache.sshd.common.io.IoSession;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.channel.ChannelSessionFactory;
import org.apache.sshd.server.forward.RejectAllForwardingFilter;
import org.apache.sshd.server.session.ServerSessionImpl;
import org.apache.sshd.server.session.SessionFactory;

/** The SSH server. It starts from SSHD's settings and takes away all that a game does not need: forwarding, subsystems and passwords. */
public final class SshListener {
    private static final int CHANNELS_PER_CONNECTION = 4;
    private static final long WINDOW_BYTES = 32 << 10;
    private static final int BACKLOG = 512;
    private static final Duration CLOSING_WAIT = Duration.ofSeconds(5);

    /** The others cost a thread of SSHD's up to a second for each login, which anyone could ask for. */
    private static final Pattern CHEAP_KEY_EXCHANGE =
            Pattern.compile("(mlkem768x25519|sntrup761|curve25519|ecdh-sha2-nistp256|diffie-hellman-group14-sha256).*");

    private final SshServer server = SshServer.setUpDefaultServer();
    private final SshParts parts;
    private final Accounts accounts;
    private final Map<PlayerConnection, Instant> keysChecked = new WeakHashMap<>();
    private long checks;

    public SshListener(
            HostKey hostKey, Accounts accounts, RemoteCommands commands, PlayerHosts hosts, ZoneId timeZone) {
        Guards guards = commands.guards();
        this.accounts = accounts;
        this.parts = new SshParts(guards, new ConnectionLimits(guards.limits()), commands, hosts, timeZone);
        server.setKeyPairProvider(KeyPairProvider.wrap(hostKey.pair()));
        server.setKeyExchangeFactories(server.getKeyExchangeFactories().stream()
                .filter(kex -> CHEAP_KEY_EXCHANGE.matcher(kex.getName()).matches())
                .toList());
        server.setCompressionFactories(List.of(BuiltinCompressions.none));
        new KeyLogin(accounts, guards.log()).install(server);
        allowOnlyGames();
        limitConnections(guards);
    }

    private void allowOnlyGames() {
        server.setChannelFactories(List.of(new ChannelSessionFactory() {
            @Override
            public org.apache.sshd.common.channel.Channel createChannel(
                    org.apache.sshd.common.session.Session session) {
                return new GameChannel(parts);
            }
        }));
        server.setGlobalRequestHandlers(List.of(KeepAliveHandler.INSTANCE));
        server.setForwardingFilter(RejectAllForwardingFilter.INSTANCE);
        server.setSubsystemFactories(List.of());
    }

    private void limitConnections(Guards guards) {
        server.setSessionFactory(new SessionFactory(server) {
            @Override
            protected ServerSessionImpl doCreateSession(IoSession socket) throws Exception {
                return new GuardedSession(getServer(), socket, guards.limits(), guards.log());
            }
        });
        server.addSessionListener(parts.connections());
        CoreModuleProperties.MAX_CONCURRENT_CHANNELS.set(server, CHANNELS_PER_CONNECTION);
        CoreModuleProperties.WINDOW_SIZE.set(server, WINDOW_BYTES);
        CoreModuleProperties.MAX_PACKET_SIZE.set(server, WINDOW_BYTES / 2);
        CoreModuleProperties.SOCKET_BACKLOG.set(server, BACKLOG);
        CoreModuleProperties.TCP_NODELAY.set(server, true);
        // A player may think for as long as they like. ConnectionLimits times the logins, and GuardedSession finds dead
        // clients.
        CoreModuleProperties.IDLE_TIMEOUT.set(server, Duration.ZERO);
        CoreModuleProperties.NIO2_READ_TIMEOUT.set(server, Duration.ZERO);
        CoreModuleProperties.AUTH_TIMEOUT.set(server, Duration.ZERO);
    }

    /** Starts to listen, and returns where: port 0 has become a free one. */
    public InetSocketAddress listen(InetSocketAddress address) throws IOException {
        server.setHost(address.getAddress().getHostAddress());
        server.setPort(address.getPort());
        server.start();
        return new InetSocketAddress(address.getAddress(), server.getPort());
    }

    /** Is called once a second, from one thread. It closes slow logins, dead connections, and those of players whom the owner has shut out. */
    public void check() {
        parts.connections().closeSlowLogins();
        if (++checks % Math.max(1, parts.guards().limits().silenceSeconds() / 2) == 0) {
            parts.connections().probeAll();
        }
        if (checks % 3 == 0) {
            parts.connections().players().forEach(this::checkKey);
        }
    }

    private void checkKey(PlayerConnection player) {
        Instant changed = accounts.keysChanged(player.name());
        if (!changed.equals(keysChecked.put(player, changed)) && !accounts.hasKey(player.name(), player.key())) {
            parts.guards()
                    .log()
                    .write("dropped: " + player.name() + " from " + player.address() + ": their key was removed");
            player.end("The server's owner has removed your key.");
        }
    }

    /** Takes no more connections, tells each player why theirs ends, and waits a little for their games to close. */
    public void stop(String reason) {
        parts.connections().refuseAll(reason);
        List<PlayerConnection> players = parts.connections().players();
        players.forEach(player -> player.end(reason));
        CompletableFuture.allOf(players.stream().map(PlayerConnection::ended).toArray(CompletableFuture<?>[]::new))
                .thenApply(all -> true)
                .completeOnTimeout(false, CLOSING_WAIT.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        try {
            parts.connections().awaitClosed(Duration.ofSeconds(1));
            server.stop(true);
        } catch (IOException e) {
            DebugLog.trace(e); // The sockets end with the process.
        }
    }
}
