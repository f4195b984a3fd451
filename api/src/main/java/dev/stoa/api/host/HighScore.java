package dev.stoa.api.host;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One of a mode's best finished games. Games are ranked among those with the same options, players and plugins.
 *
 * @param modeId the mode's id
 * @param rank its place, from 1
 * @param score its points
 * @param seatName the seat that earned them
 * @param headline how the game ended
 * @param seed the game's seed
 * @param time when it ended
 * @param options the value of every option
 * @param players who sat in each seat
 * @param assisted whether the player took a move back or asked for a hint
 * @param recording the path of its recording, unless none could be made
 * @param plugins (since 1.2) the ids of the added packs and extensions that the game had
 * @since 1.1
 */
public record HighScore(
        String modeId,
        int rank,
        long score,
        String seatName,
        String headline,
        long seed,
        Instant time,
        Map<String, String> options,
        Map<String, String> players,
        boolean assisted,
        Optional<String> recording,
        List<String> plugins) {
    /**
     * Makes a score of a game without plugins.
     *
     * @param modeId the mode's id
     * @param rank its place, from 1
     * @param score its points
     * @param seatName the seat that earned them
     * @param headline how the game ended
     * @param seed the game's seed
     * @param time when it ended
     * @param options the value of every option
     * @param players who sat in each seat
     * @param assisted whether the player took a move back or asked for a hint
     * @param recording the path of its recording, unless none could be made
     */
    public HighScore(
            String modeId,
            int rank,
            long score,
            String seatName,
            String headline,
            long seed,
            Instant time,
            Map<String, String> options,
            Map<String, String> players,
            boolean assisted,
            Optional<String> recording) {
        this(modeId, rank, score, seatName, headline, seed, time, options, players, assisted, recording, List.of());
    }

    /** {@return the options that have a value and then any other seats' players, as {@code NAME=VALUE} between spaces, such as {@code size=8 white=mcts}} */
    public String setup() {
        return Stream.concat(
                        options.entrySet().stream(), players.entrySet().stream().filter(other -> !other.getKey()
                                .equals(seatName)))
                .filter(setting -> !setting.getValue().isEmpty())
                .map(setting -> setting.getKey() + "=" + setting.getValue())
                .collect(Collectors.joining(" "));
    }
}
