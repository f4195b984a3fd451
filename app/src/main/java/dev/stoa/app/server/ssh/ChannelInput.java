package dev.stoa.app.server.ssh;

import dev.stoa.app.server.guard.TokenBucket;
import dev.stoa.ui.input.InputEvent;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.sshd.server.channel.ChannelDataReceiver;
import org.apache.sshd.server.channel.ChannelSession;

/**
 * The bytes that a client sends. SSH lets it send more only as they are read, so few ever wait here. They are read at a limited rate:
 * a script that is faster is slowed down, and a terminal, at which nobody types so fast, is told of.
 */
final class ChannelInput extends InputStream implements ChannelDataReceiver {
    private static final int BURST_SECONDS = 16;
    private static final byte CTRL_C = 3;

    private final TokenBucket allowance;
    private final WindowRelease window;
    private final Deque<ByteBuffer> waiting = new ArrayDeque<>();
    private volatile Optional<Runnable> whenFlooded = Optional.empty();
    private volatile Optional<Runnable> atCtrlC = Optional.empty();
    private boolean ended;

    /** Lets the client send so many more bytes. */
    interface WindowRelease {
        void release(int bytes) throws IOException;
    }

    ChannelInput(int bytesPerSecond, WindowRelease window) {
        this.allowance = new TokenBucket((double) BURST_SECONDS * bytesPerSecond, bytesPerSecond);
        this.window = window;
    }

    /** Has a listener called in place of slowing the client down. */
    void onFlood(Runnable listener) {
        whenFlooded = Optional.of(listener);
    }

    /** Has a listener called as soon as a Ctrl-C comes, whether or not anything reads. With none, it is a byte like any other. */
    void onCtrlC(Optional<Runnable> listener) {
        atCtrlC = listener;
    }

    @Override
    public synchronized int data(ChannelSession channel, byte[] bytes, int start, int length) {
        if (!ended && length > 0) {
            waiting.add(ByteBuffer.wrap(Arrays.copyOfRange(bytes, start, start + length)));
            notifyAll();
            atCtrlC.filter(any -> IntStream.range(start, start + length).anyMatch(i -> bytes[i] == CTRL_C))
                    .ifPresent(Runnable::run);
        }
        return 0;
    }

    /** Returns whether a read would return at once, after waiting for so many milliseconds at the most. */
    synchronized boolean await(long millis) throws InterruptedIOException {
        long start = InputEvent.now();
        try {
            for (long left = millis;
                    waiting.isEmpty() && !ended && left > 0;
                    left = millis - (InputEvent.now() - start)) {
                wait(left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        return !waiting.isEmpty() || ended;
    }

    @Override
    public synchronized int available() {
        return waiting.isEmpty() ? 0 : waiting.element().remaining();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = take(into, offset, length);
        if (count > 0) {
            Duration debt = allowance.take(count);
            if (!debt.isZero()) {
                whenFlooded.ifPresentOrElse(Runnable::run, () -> LockSupport.parkNanos(debt.toNanos()));
            }
            window.release(count);
        }
        return count;
    }

    private synchronized int take(byte[] into, int offset, int length) throws IOException {
        await(Long.MAX_VALUE);
        if (waiting.isEmpty()) {
            return -1;
        }
        int count = Math.min(length, available());
        if (!waiting.element().get(into, offset, count).hasRemaining()) {
            waiting.remove();
        }
        return count;
    }

    /** The client has sent all that it will. */
    @Override
    public synchronized void close() {
        ended = true;
        notifyAll();
    }

    /** Nothing more is to be read, not even what has come. */
    synchronized void discard() {
        waiting.clear();
        close();
    }
}
