package example.reversi;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The game as a bot reads it.
 *
 * @param rows the board from row 1 down, each from column a on: {@code b} is a black disc, {@code w} a white one, and a dot is empty
 * @param mine the letter of the seat's own discs
 */
public record Observation(List<String> rows, String mine) {
    static Observation of(String squares, int seat) {
        String letters = squares.replace('0', 'b').replace('1', 'w');
        return new Observation(
                IntStream.range(0, 8)
                        .mapToObj(row -> letters.substring(row * 8, row * 8 + 8))
                        .toList(),
                seat == 0 ? "b" : "w");
    }
}
