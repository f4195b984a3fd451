package dev.stoa.app.server.ssh;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Printable;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.platform.game.ExpendableThread;
import dev.stoa.app.server.account.Account;
import dev.stoa.app.server.account.PlayerNames;
import dev.stoa.app.server.command.Client;
import dev.stoa.app.server.command.RemoteCommands;
import dev.stoa.app.server.lobby.ServerHost;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.terminal.TerminalConnection;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.security.PublicKey;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.server.ExitCallback;

/**
 * One command of one client, on a thread of its own. However it ends, and whichever thread ends it, the client gets its terminal back and
 * is told why, and the player's games are closed.
 */
final class PlayerConnection implements Client {
    private static final Duration LAST_WORDS_WAIT = Duration.ofSeconds(2);

    private final SshParts server;
    private final GuardedSession session;
    private final String name;
    private final PublicKey key;
    private final ClientTerminal terminal;
    private final Streams streams;
    private final Reader keys;
    private final Reader lines;
    private final PrintWriter out;
    private final PrintWriter err;
    private final AtomicBoolean ending = new AtomicBoolean();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile Optional<RemoteScreen> screen = Optional.empty();
    private volatile Optional<CpuThrottle> throttle = Optional.empty();
    private volatile boolean lost;
    private Optional<ServerHost> host = Optional.empty();

    /** The channel's ends. */
    record Streams(ChannelInput in, ChannelOutput out, ChannelOutput err, ExitCallback exit) {}

    PlayerConnection(SshParts server, GuardedSession session, ClientTerminal terminal, Streams streams) {
        this.server = server;
        this.session = session;
        this.name = PlayerNames.canonical(session.getUsername()).orElseThrow();
        this.key = Objects.requireNonNull(session.getAttribute(KeyLogin.KEY));
        this.terminal = terminal;
        this.streams = streams;
        boolean atTerminal = terminal.size().isPresent();
        this.keys = new InputStreamReader(streams.in(), StandardCharsets.UTF_8);
        this.lines = atTerminal ? new LineEditor(keys, this::send) : keys;
        this.out = ((TextSink) this::send).printer(atTerminal);
        this.err = ((TextSink) streams.err()::write).printer(atTerminal);
    }

    void start(String commandLine) {
        if (hasTerminal()) {
            streams.in().onCtrlC(Optional.of(this::interrupt));
            streams.in().onFlood(this::refuseFlood);
        }
        new ExpendableThread(() -> run(commandLine), "stoa-player", hung -> end(String.valueOf(hung.getMessage())))
                .start();
    }

    private void run(String commandLine) {
        RemoteCommands.Ending outcome = server.commands().run(commandLine, this);
        out.flush();
        err.flush();
        throttle.ifPresent(CpuThrottle::charge);
        if (!ending.getAndSet(true)) {
            release(); // A script may connect again as soon as it has the exit status.
            close(outcome.status(), outcome.error());
            ended.complete(true);
        }
    }

    private void send(String text) throws IOException {
        streams.out().write(text);
        throttle.ifPresent(CpuThrottle::pay);
    }

    private void refuseFlood() {
        server.guards().log().write("dropped: " + name + " from " + address() + ": too much input");
        end("You have sent more than " + server.guards().limits().inputBytesPerSecond()
                + " bytes a second for too long, which is the limit here.");
    }

    private void interrupt() {
        endElsewhere(ExitStatus.INTERRUPTED, Optional.empty(), false);
    }

    /** The client has gone. */
    void cutOff() {
        endElsewhere(ExitStatus.BAD_INPUT, Optional.empty(), true);
    }

    /** Ends the connection with a reason. It returns at once. */
    void end(String reason) {
        endElsewhere(ExitStatus.BAD_INPUT, Optional.of(reason), true);
    }

    /** Completes when the connection has ended, and the player's games are closed. */
    CompletableFuture<Boolean> ended() {
        return ended;
    }

    /** The caller may be a thread of SSHD's, which must not wait, and the connection's own may be stuck in a mode. */
    private void endElsewhere(int status, Optional<String> reason, boolean unasked) {
        if (!ending.getAndSet(true)) {
            lost = unasked;
            new ExpendableThread(
                            () -> {
                                close(status, reason);
                                release();
                                ended.complete(true);
                            },
                            "stoa-closing",
                            hung -> {})
                    .start();
        }
    }

    /** After this the connection's thread can neither read nor write, and so comes to its end. */
    private void close(int status, Optional<String> reason) {
        streams.out().closeWith(() -> screen.map(RemoteScreen::giveBack).orElse(""), LAST_WORDS_WAIT);
        streams.err()
                .closeWith(
                        () -> reason.map(text -> "stoa: " + Printable.line(text) + (hasTerminal() ? "\r\n" : "\n"))
                                .orElse(""),
                        LAST_WORDS_WAIT);
        streams.in().discard();
        streams.exit().onExit(status);
    }

    private void release() {
        Optional<ServerHost> closing;
        synchronized (this) {
            closing = host;
        }
        server.connections().release(this);
        closing.ifPresent(ServerHost::close);
    }

    @Override
    public synchronized ServerHost admit(Account account, boolean atTerminal) {
        try {
            if (ending.get()) {
                throw new HostException("The connection has ended.");
            }
            server.connections().admit(this);
        } catch (HostException refused) {
            server.guards().log().write("refused: " + name + " from " + address() + ": " + refused.getMessage());
            throw refused;
        }
        server.guards()
                .log()
                .write("login: " + name + " from " + address() + " with " + KeyUtils.getFingerPrint(key()));
        throttle = Optional.of(new CpuThrottle(account.cpu()));
        host = Optional.of(server.hosts().open(account, atTerminal, () -> lost || !session.isOpen()));
        return host.get();
    }

    @Override
    public TerminalConnection takeScreen() {
        out.flush();
        streams.in().onCtrlC(Optional.empty()); // The full screen reads it as a key, and may have a question to ask.
        screen = Optional.of(new RemoteScreen(terminal, streams.in(), keys, this::send, this::interrupt));
        return screen.get();
    }

    GuardedSession session() {
        return session;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String address() {
        return GuardedSession.addressOf(session);
    }

    @Override
    public PublicKey key() {
        return key;
    }

    @Override
    public Reader in() {
        return lines;
    }

    @Override
    public PrintWriter out() {
        return out;
    }

    @Override
    public PrintWriter err() {
        return err;
    }

    @Override
    public TerminalEnvironment environment() {
        return terminal.environment(server.timeZone());
    }

    @Override
    public boolean hasTerminal() {
        return terminal.size().isPresent();
    }
}
