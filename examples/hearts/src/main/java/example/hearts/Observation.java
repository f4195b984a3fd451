package example.hearts;

import java.util.List;

/**
 * What one seat knows. Cards are named by their ids, such as {@code qs}, and seats by their numbers from 0.
 *
 * @param passed what the seat has passed in this deal
 * @param trick the cards of the open trick, of which {@code leader} played the first
 * @param taken the cards of the tricks that each seat has won in this deal
 * @param scores each seat's points from the earlier deals
 */
public record Observation(
        int seat,
        List<String> hand,
        List<String> passed,
        int leader,
        List<String> trick,
        List<List<String>> taken,
        List<Integer> scores) {}
