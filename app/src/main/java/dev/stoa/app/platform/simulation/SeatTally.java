package dev.stoa.app.platform.simulation;

import dev.stoa.api.host.Odds;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;

/** How a seat, or a bot in any seats, did in the games that ended with payoffs. */
public final class SeatTally {
    private final MetricStatistics payoffs = new MetricStatistics("payoff");
    private long wins;
    private long draws;
    private long losses;

    /** The one seat with the greatest payoff wins, and several that share it draw. */
    void add(List<Long> bySeat, int seat) {
        long own = bySeat.get(seat);
        payoffs.add(own);
        if (own < Collections.max(bySeat)) {
            losses++;
        } else if (Collections.frequency(bySeat, own) > 1) {
            draws++;
        } else {
            wins++;
        }
    }

    void add(SeatTally other) {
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

    public Odds.Share winShare() {
        return ResultTally.share("wins", wins, games());
    }

    public BigDecimal meanPayoff() {
        return games() == 0 ? BigDecimal.ZERO : payoffs.mean();
    }
}
