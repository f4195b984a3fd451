package dev.stoa.api.host;

import java.util.List;

/** A simulation that runs in the background while a front end shows its result. */
public interface Odds extends AutoCloseable {
    /** {@return the result so far; cheap enough to poll} */
    Standing standing();

    /** Stops the simulation. */
    @Override
    void close();

    /**
     * The result at one moment.
     *
     * @param bot the bot that plays
     * @param runs the games played so far
     * @param failed how many of them threw
     * @param shares each result's share of the others
     * @param finished whether the simulation has stopped by itself
     */
    record Standing(String bot, long runs, long failed, List<Share> shares, boolean finished) {}

    /**
     * How often a result comes up. The figures are fractions from 0 to 1.
     *
     * @param result the result
     * @param share its share of the games
     * @param low the lower end of the 95% interval
     * @param high the upper end of the 95% interval
     */
    record Share(String result, double share, double low, double high) {}
}
