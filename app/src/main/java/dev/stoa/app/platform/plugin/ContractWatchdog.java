package dev.stoa.app.platform.plugin;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Tells of the progress of a slow contract check, and gives up on a step that does not end. */
public final class ContractWatchdog implements TimeLimitedCall.Watchdog {
    private static final Duration FOR_A_STEP = Duration.ofSeconds(10);
    private static final Duration FOR_ALL = Duration.ofMinutes(2);
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(3);

    private final Consumer<String> progress;
    private final AtomicBoolean moved = new AtomicBoolean();
    private volatile String step = "Wiring the mode";
    private Duration lastMove = Duration.ZERO;
    private Duration lastReport = Duration.ZERO;

    public ContractWatchdog(Consumer<String> progress) {
        this.progress = progress;
    }

    /** The checking thread calls it. */
    public void begins(String next) {
        step = next;
        moved.set(true);
    }

    @Override
    public Optional<String> giveUp(Duration elapsed) {
        if (moved.getAndSet(false)) {
            lastMove = elapsed;
        }
        if (elapsed.minus(lastMove).compareTo(FOR_A_STEP) >= 0) {
            return Optional.of("one step (" + step + ") did not finish within " + FOR_A_STEP.toSeconds() + " seconds");
        }
        if (elapsed.compareTo(FOR_ALL) >= 0) {
            return Optional.of("it did not finish within " + FOR_ALL.toSeconds() + " seconds");
        }
        if (elapsed.minus(lastReport).compareTo(BETWEEN_REPORTS) >= 0) {
            lastReport = elapsed;
            progress.accept(step);
        }
        return Optional.empty();
    }
}
