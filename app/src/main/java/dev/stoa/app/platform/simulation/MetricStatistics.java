package dev.stoa.app.platform.simulation;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** The sum, sum of squares and range of one metric. All are exact, so the order of adding cannot show in the output. */
public final class MetricStatistics {
    private static final int DECIMALS = 6;

    /** Below this, adding the square of an {@code int} cannot overflow. */
    private static final long ROOM = 1L << 62;

    private final String name;
    private long count;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;

    // Each sum is its long part plus its big part. Nearly every value goes to the long.
    private long sum;
    private long squares;
    private BigInteger bigSum = BigInteger.ZERO;
    private BigInteger bigSquares = BigInteger.ZERO;

    MetricStatistics(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    void add(long value) {
        count++;
        min = Math.min(min, value);
        max = Math.max(max, value);
        if (value == (int) value && squares < ROOM) {
            sum += value;
            squares += value * value;
        } else {
            bigSum = bigSum.add(BigInteger.valueOf(value));
            bigSquares = bigSquares.add(BigInteger.valueOf(value).pow(2));
        }
    }

    void add(MetricStatistics other) {
        count += other.count;
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
        bigSum = bigSum.add(other.total());
        bigSquares = bigSquares.add(other.totalOfSquares());
    }

    private BigInteger total() {
        return bigSum.add(BigInteger.valueOf(sum));
    }

    private BigInteger totalOfSquares() {
        return bigSquares.add(BigInteger.valueOf(squares));
    }

    public long min() {
        return min;
    }

    public long max() {
        return max;
    }

    public BigDecimal mean() {
        return new BigDecimal(total()).divide(BigDecimal.valueOf(count), DECIMALS, RoundingMode.HALF_EVEN);
    }

    /** The sample standard deviation; 0 for a single game. */
    public BigDecimal deviation() {
        if (count < 2) {
            return BigDecimal.ZERO;
        }
        BigInteger n = BigInteger.valueOf(count);
        BigDecimal scaledVariance = new BigDecimal(totalOfSquares().multiply(n).subtract(total().pow(2)));
        double variance = scaledVariance
                .divide(new BigDecimal(n.multiply(n.subtract(BigInteger.ONE))), MathContext.DECIMAL64)
                .doubleValue();
        return new BigDecimal(Math.sqrt(variance)).setScale(DECIMALS, RoundingMode.HALF_EVEN);
    }

    long count() {
        return count;
    }

    /** Half the 95% interval of the mean. The terms after the normal quantile bring it near Student's, which few games need. */
    BigDecimal margin() {
        double freedom = (double) (count - 1);
        double quantile = ResultTally.Z + 2.37 / freedom + 3.9 / (freedom * freedom) + 4.5 / Math.pow(freedom, 5);
        return new BigDecimal(quantile * deviation().doubleValue() / Math.sqrt((double) count))
                .setScale(DECIMALS, RoundingMode.HALF_EVEN);
    }
}
