package dev.stoa.rpg.formation;

import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.Optional;

/**
 * Where a monster's move of this round is aimed. It stays as it is, whoever moves.
 *
 * @param monster the monster's index
 * @param hero the index of the hero who stood at the centre when it was aimed
 * @param from the row that the monster must stand in
 * @param ownLanes the lanes in which it also covers the monsters' front row
 * @param turns whether it is aimed anew at each hero who strikes the monster
 */
public record Threat(
        @Range(min = 0, max = 2) int monster,
        BlowPattern pattern,
        Place centre,
        @Range(min = 0, max = 2) int hero,
        Optional<FieldRow> from,
        @Size(max = 3) List<Integer> ownLanes,
        boolean turns) {
    /** Such as {@code !1}: the sign tells whether the mark stays, follows its hero or turns on whoever strikes. */
    String label() {
        return (pattern == BlowPattern.HERO ? "@" : turns ? "?" : "!") + (monster + 1);
    }
}
