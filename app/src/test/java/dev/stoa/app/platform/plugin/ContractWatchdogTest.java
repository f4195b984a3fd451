package dev.stoa.app.platform.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContractWatchdogTest {
    private final List<String> told = new ArrayList<>();
    private final ContractWatchdog watchdog = new ContractWatchdog(told::add);

    private long secondsUntilItGivesUp(boolean moving) {
        watchdog.begins("Looking");
        long second = 0;
        while (watchdog.giveUp(Duration.ofSeconds(second)).isEmpty()) {
            second++;
            if (moving) {
                watchdog.begins("Step " + second);
            }
        }
        return second;
    }

    @Test
    void aStepThatHangsIsToldOfAndSoonGivenUp() {
        assertThat(secondsUntilItGivesUp(false)).isEqualTo(10);
        assertThat(told).containsExactly("Looking", "Looking", "Looking");
    }

    @Test
    void aSlowModeThatMovesOnGetsLonger() {
        assertThat(secondsUntilItGivesUp(true)).isEqualTo(120);
    }
}
