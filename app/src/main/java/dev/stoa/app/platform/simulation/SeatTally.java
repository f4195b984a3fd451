package dev.stoa.app.platform.simulation;

import dev.stoa.api.host.Odds;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** How a seat, or a bot in any seats, did in the games that ended with payoffs, and how often that bot failed. */
public final class SeatTally {
    private final MetricStatistics payoffs = new MetricStatistics("payoff");
    private long wins;
    private long draws;
    private long losses;
    private long failed;

    /** The one seat with the greatest payoff wins, and several that share it draw. */
    void add(List<Long> bySeat, int seat) {
        long own = bySeat.get(seat);
        addPayoff(own);
        addResult(own < Collections.max(bySeat) ? -1 : Collections.frequency(bySeat, own) > 1 ? 0 : 1);
    }

    /** Counts a win for a number above 0, a draw for 0, and a loss for one below. */
    public void addResult(int sign) {
        wins += sign > 0 ? 1 : 0;
        draws += sign == 0 ? 1 : 0;
        losses += sign < 0 ? 1 : 0;
    }

    public void addPayoff(long payoff) {
        payoffs.add(payoff);
    }

    public void addFailure() {
        failed++;
    }

    void add(SeatTally other) {
        failed += other.failed;
        if (other.games() > 0) {
            payoffs.add(other.payoffs);
            wins += other.wins;
            draws += other.draws;
            losses += other.losses;
        }
    }

    public long games() {
        return wins + draws + losses;
    }

    public long wins() {
        return wins;
    }

    public long draws() {
        return draws;
    }

    public long losses() {
        return losses;
    }

    /** The games in which its bot threw, or gave no legal move. */
    public long failed() {
        return failed;
    }

    public Odds.Share winShare() {
        return ResultTally.share("wins", wins, games());
    }

    public boolean hasPayoffs() {
        return payoffs.count() > 0;
    }

    public BigDecimal meanPayoff() {
        return hasPayoffs() ? payoffs.mean() : BigDecimal.ZERO;
    }

    /** How far the 95% interval of the mean payoff reaches to each side. It takes two games to tell. */
    public Optional<BigDecimal> payoffMargin() {
        return payoffs.count() < 2 ? Optional.empty() : Optional.of(payoffs.margin());
    }
}
