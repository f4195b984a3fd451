package dev.stoa.rpg.formation;

import dev.stoa.api.value.Range;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a fighter of one side can stand. The lanes run across the field, and count from 0 at the top. */
public record Place(@Range(min = 0, max = LANES - 1) int lane, FieldRow row) {
    static final int LANES = 3;
    static final List<Place> ALL = Stream.of(FieldRow.values())
            .flatMap(row -> IntStream.range(0, LANES).mapToObj(lane -> new Place(lane, row)))
            .toList();
    private static final List<String> LANE_WORDS = List.of("top", "middle", "bottom");

    int stepsTo(Place other) {
        return Math.abs(lane - other.lane) + (row == other.row ? 0 : 1);
    }

    /** Such as {@code front top}. */
    String words() {
        return row.word() + " " + LANE_WORDS.get(lane);
    }
}
