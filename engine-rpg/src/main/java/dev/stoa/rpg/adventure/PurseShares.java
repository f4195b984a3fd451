package dev.stoa.rpg.adventure;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Each player's share of a common purse. All that has come into the purse is divided by heroes, and each player's purchases come off their
 * own part. So what one saves stays theirs, and what one was allowed beyond it is paid back first.
 */
final class PurseShares {
    private final AdventureView game;

    /** What each seat has bought for, in all. */
    private final long[] spent;

    PurseShares(AdventureView game, int players) {
        this.game = game;
        this.spent = new long[players];
    }

    /** The shares add up to the purse, also while somebody is in debt. */
    long of(int seat) {
        long all = IntStream.range(0, spent.length).mapToLong(this::unspent).sum();
        return all == 0
                ? 0
                : BigInteger.valueOf(game.money())
                        .multiply(BigInteger.valueOf(unspent(seat)))
                        .divide(BigInteger.valueOf(all))
                        .longValue();
    }

    private long unspent(int seat) {
        return Math.max(0, balance(seat));
    }

    long debt(int seat) {
        return Math.max(0, -Math.floorDiv(balance(seat), game.heroes().size()));
    }

    /** It is multiplied by the size of the party, so that nothing is lost to rounding. */
    private long balance(int seat) {
        long earned = game.money() + LongStream.of(spent).sum();
        return earned * game.players().heroesOf(seat).size()
                - spent[seat] * game.heroes().size();
    }

    void charge(int seat, int gold) {
        spent[seat] += gold;
    }

    List<Long> save() {
        return LongStream.of(spent).boxed().toList();
    }

    void restore(List<Long> saved) {
        Arrays.setAll(spent, saved::get);
    }
}
