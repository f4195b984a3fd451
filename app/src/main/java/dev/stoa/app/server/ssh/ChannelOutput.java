package dev.stoa.app.server.ssh;

import dev.stoa.data.text.DebugLog;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.apache.sshd.common.io.IoOutputStream;
import org.apache.sshd.common.io.IoWriteFuture;
import org.apache.sshd.common.io.WritePendingException;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;

/** One of a client's two streams of output. A write returns once it has been sent, so nothing piles up for a client that does not read. */
final class ChannelOutput {
    private final IoOutputStream channel;
    private final Duration timeout;
    private final Runnable whenStalled;
    private final Lock writing = new ReentrantLock();
    private volatile boolean closed;

    ChannelOutput(IoOutputStream channel, Duration timeout, Runnable whenStalled) {
        this.channel = channel;
        this.timeout = timeout;
        this.whenStalled = whenStalled;
    }

    void write(String text) throws IOException {
        writing.lock();
        try {
            if (closed) {
                throw new IOException("the connection has ended");
            }
            if (!send(text, timeout)) {
                closed = true;
                whenStalled.run();
                throw new IOException("the client does not read");
            }
        } finally {
            writing.unlock();
        }
    }

    private boolean send(String text, Duration wait) throws IOException {
        if (text.isEmpty()) {
            return true;
        }
        IoWriteFuture sent = channel.writeBuffer(new ByteArrayBuffer(text.getBytes(StandardCharsets.UTF_8)));
        return sent.await(wait) && sent.verify(wait).isWritten();
    }

    /** Refuses all further writes, and sends some last text if the client takes it within a wait. */
    void closeWith(Supplier<String> lastText, Duration wait) {
        closed = true;
        try {
            if (writing.tryLock(wait.toMillis(), TimeUnit.MILLISECONDS)) {
                try {
                    send(lastText.get(), wait);
                } finally {
                    writing.unlock();
                }
            }
        } catch (IOException | WritePendingException gone) {
            DebugLog.trace(gone); // Nobody is left to tell.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
