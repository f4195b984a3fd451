package dev.stoa.api.host;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One of a mode's best finished games. Games are ranked among those with the same options and players.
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
        Optional<String> recording) {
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
