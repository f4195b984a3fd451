package dev.stoa.app.platform.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResultTallyTest {
    private static ResultTally of(long... values) {
        ResultTally tally = new ResultTally();
        MetricsBuffer metrics = new MetricsBuffer();
        for (long value : values) {
            metrics.clear();
            metrics.put("score", value);
            tally.add(value > 0 ? "won" : "lost", metrics);
        }
        return tally;
    }

    @Test
    void itGivesTheMeanAndTheSampleDeviation() {
        MetricStatistics score = of(2, 4, 4, 4, 5, 5, 7, 9).metrics().get("score");
        assertThat(List.of(score.mean(), score.deviation(), score.min(), score.max()))
                .hasToString("[5.000000, 2.138090, 2, 9]");
    }

    @Test
    void hugeFiguresDoNotOverflow() {
        ResultTally merged = of(Long.MAX_VALUE, Long.MAX_VALUE - 2);
        merged.add(of(Long.MAX_VALUE - 1));
        assertThat(merged.metrics().get("score").mean()).isEqualByComparingTo(BigDecimal.valueOf(Long.MAX_VALUE - 1));
        assertThat(merged.metrics().get("score").deviation()).isEqualByComparingTo("1");
        assertThat(of(Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE)
                        .metrics()
                        .get("score")
                        .deviation())
                .isEqualByComparingTo("0");
    }

    @Test
    void theIntervalIsWilsons() {
        ResultTally tally = of(1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        assertThat(tally.share("won").low()).isCloseTo(0.0179, within(0.0001));
        assertThat(tally.share("won").high()).isCloseTo(0.4042, within(0.0001));
        assertThat(tally.share("never").low()).isZero();
        assertThat(tally.share("never").high()).isCloseTo(0.2775, within(0.0001));
    }
}
