package dev.stoa.app.server.guard;

import java.time.Duration;
import java.util.function.LongSupplier;

/** An allowance that fills at a steady rate, up to a burst. It can be overdrawn, and then tells how long the debt lasts. */
public final class TokenBucket {
    private static final double NANOS_A_SECOND = 1e9;

    private final double burst;
    private final double perSecond;
    private final LongSupplier nanoClock;
    private double tokens;
    private long filledAt;

    public TokenBucket(double burst, double perSecond) {
        this(burst, perSecond, System::nanoTime);
    }

    TokenBucket(double burst, double perSecond, LongSupplier nanoClock) {
        this.burst = burst;
        this.perSecond = perSecond;
        this.nanoClock = nanoClock;
        this.tokens = burst;
        this.filledAt = nanoClock.getAsLong();
    }

    /** Takes one token if there is one, and tells whether there was. */
    public synchronized boolean tryTake() {
        fill();
        boolean has = tokens >= 1;
        tokens -= has ? 1 : 0;
        return has;
    }

    /** Takes tokens whether or not they are there, and returns the {@link #debt}. */
    public synchronized Duration take(double count) {
        fill();
        tokens -= count;
        return Duration.ofNanos((long) (Math.max(0, -tokens) / perSecond * NANOS_A_SECOND));
    }

    /** How long it takes until it is no longer overdrawn. */
    public Duration debt() {
        return take(0);
    }

    public synchronized boolean isFull() {
        fill();
        return tokens >= burst;
    }

    private void fill() {
        long now = nanoClock.getAsLong();
        tokens = Math.min(burst, tokens + (now - filledAt) / NANOS_A_SECOND * perSecond);
        filledAt = now;
    }
}
