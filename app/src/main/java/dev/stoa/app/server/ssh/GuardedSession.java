package dev.stoa.app.server.ssh;

import dev.stoa.app.server.guard.CpuBudget;
import dev.stoa.app.server.guard.ServerLog;
import dev.stoa.app.server.guard.TokenBucket;
import dev.stoa.data.server.ServerLimits;
import dev.stoa.data.text.DebugLog;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.io.IoSession;
import org.apache.sshd.common.io.IoWriteFuture;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.ServerFactoryManager;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.server.session.ServerSessionImpl;

/** An SSH connection that is closed when it floods the server with packets, stops answering, or stops reading. */
final class GuardedSession extends ServerSessionImpl {
    private static final int BURST_BYTES = 1 << 20;

    /** Packets cost more than the input that they carry, so this is a multiple of that limit. */
    private static final int TRAFFIC_FACTOR = 64;

    private static final int CPU_PERCENT = 25;
    private static final Duration CPU_BURST = Duration.ofSeconds(5);

    private final ServerLog serverLog;
    private final TokenBucket traffic;
    private final CpuBudget cpu = new CpuBudget(CPU_PERCENT, CPU_BURST);
    private volatile boolean heard = true;
    private Optional<IoWriteFuture> lastProbe = Optional.empty();

    GuardedSession(ServerFactoryManager server, IoSession socket, ServerLimits limits, ServerLog serverLog)
            throws Exception {
        super(server, socket);
        this.serverLog = serverLog;
        this.traffic = new TokenBucket(BURST_BYTES, (double) TRAFFIC_FACTOR * limits.inputBytesPerSecond());
    }

    static String addressOf(ServerSession session) {
        return session.getClientAddress() instanceof InetSocketAddress socket
                ? socket.getAddress().getHostAddress()
                : "an unknown address";
    }

    @Override
    public void messageReceived(org.apache.sshd.common.util.Readable bytes) throws Exception {
        heard = true;
        if (!traffic.take(bytes.available()).isZero() || !cpu.pause().isZero()) {
            drop("You have sent more than this server takes from one connection.");
            return;
        }
        long before = CpuBudget.threadNanos();
        super.messageReceived(bytes);
        cpu.charge(CpuBudget.threadNanos() - before);
    }

    /** Asks the client for a sign of life, or closes the connection if the last such request was not taken, or brought none. */
    void probe() {
        if (!isAuthenticated() || !isOpen()) {
            return;
        }
        if (!heard || lastProbe.filter(write -> !write.isDone()).isPresent()) {
            drop("The connection has stopped answering.");
            return;
        }
        heard = false;
        Buffer request = createBuffer(SshConstants.SSH_MSG_GLOBAL_REQUEST);
        request.putString("keepalive@openssh.com");
        request.putBoolean(true);
        try {
            lastProbe = Optional.of(writePacket(request));
        } catch (IOException gone) {
            close(true);
        }
    }

    /** Closes the connection with a reason, which ssh shows. It does not wait for the client. */
    void drop(String reason) {
        if (!isOpen()) {
            return;
        }
        serverLog.write("dropped: a connection from " + addressOf(this) + ": " + reason);
        try {
            if (getServerVersion() != null) {
                disconnect(SshConstants.SSH2_DISCONNECT_BY_APPLICATION, reason);
            }
        } catch (IOException | RuntimeException gone) {
            DebugLog.trace(gone); // It is closed all the same.
        }
        close(true);
    }
}
