package dev.stoa.app.server.ssh;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.apache.sshd.common.io.IoInputStream;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.server.Environment;
import org.apache.sshd.server.ExitCallback;
import org.apache.sshd.server.channel.ChannelSession;
import org.apache.sshd.server.command.AsyncCommand;
import org.jspecify.annotations.Nullable;

/** Takes the streams that SSHD hands to a command one by one, and starts a {@link PlayerConnection} with them. */
final class PlayerCommand implements AsyncCommand {
    private final SshParts server;
    private final String line;
    private final ClientTerminal terminal;
    private final ChannelInput input;
    private @Nullable IoOutputStream out;
    private @Nullable IoOutputStream err;
    private @Nullable ExitCallback exit;
    private volatile Optional<PlayerConnection> connection = Optional.empty();

    PlayerCommand(SshParts server, String line, ClientTerminal terminal, ChannelInput input) {
        this.server = server;
        this.line = line;
        this.terminal = terminal;
        this.input = input;
    }

    @Override
    public void start(ChannelSession channel, Environment unused) {
        GuardedSession session = (GuardedSession) channel.getSession();
        Duration timeout = Duration.ofSeconds(server.guards().limits().silenceSeconds());
        Runnable stalled = () -> session.drop("The client has stopped reading.");
        PlayerConnection started = new PlayerConnection(
                server,
                session,
                terminal,
                new PlayerConnection.Streams(
                        input,
                        new ChannelOutput(Objects.requireNonNull(out), timeout, stalled),
                        new ChannelOutput(Objects.requireNonNull(err), timeout, stalled),
                        Objects.requireNonNull(exit)));
        connection = Optional.of(started);
        started.start(line);
        if (!channel.isOpen()) {
            destroy(channel);
        }
    }

    @Override
    public void destroy(ChannelSession channel) {
        connection.ifPresent(PlayerConnection::cutOff);
    }

    @Override
    public void setIoOutputStream(IoOutputStream stream) {
        out = stream;
    }

    @Override
    public void setIoErrorStream(IoOutputStream stream) {
        err = stream;
    }

    @Override
    public void setExitCallback(ExitCallback callback) {
        exit = callback;
    }

    // The input comes through the ChannelInput, and the blocking streams are not given to such a command.

    @Override
    public void setIoInputStream(IoInputStream unused) {}

    @Override
    public void setInputStream(InputStream unused) {}

    @Override
    public void setOutputStream(OutputStream unused) {}

    @Override
    public void setErrorStream(OutputStream unused) {}
}
