package dev.stoa.rpg.formation;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Effect;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

@Doc("How some moves are aimed in a formation. Of two entries for one move, the later holds.")
public record MoveAim(
        @Doc("What packs call it.") String id,

        @Doc("The ids of the moves.") @Size(min = 1, max = 100)
        List<String> moves,

        @Doc("The places that they cover.") @Default("place")
        BlowPattern pattern,

        @Doc("The row in which the monster must stand; any if it is not given.")
        Optional<FieldRow> from,

        @Doc("The row at which it aims while a hero stands there; any if it is not given.")
        Optional<FieldRow> at,

        @Doc("Whether they also hit the monsters beside their maker in the front row.") @Default("false")
        boolean wild,

        @Doc("Whether they are aimed anew at each hero who strikes the monster.") @Default("false")
        boolean turns)
        implements Entry {

    /** For a move that no entry names: one that helps its own side is made from the back, and one that strikes from the front. */
    static MoveAim usualFor(ActionView move) {
        List<Effect.Aim> aims = move.effects().stream().map(Effect::on).toList();
        if (aims.stream().noneMatch(Effect.Aim::hostile)) {
            return of(
                    BlowPattern.NONE,
                    aims.contains(Effect.Aim.ALLY) || aims.contains(Effect.Aim.ALLIES)
                            ? Optional.of(FieldRow.BACK)
                            : Optional.empty(),
                    Optional.empty());
        }
        return of(
                aims.contains(Effect.Aim.FOES) || aims.contains(Effect.Aim.OTHERS)
                        ? BlowPattern.ROW
                        : BlowPattern.PLACE,
                Optional.of(FieldRow.FRONT),
                Optional.of(FieldRow.FRONT));
    }

    private static MoveAim of(BlowPattern pattern, Optional<FieldRow> from, Optional<FieldRow> at) {
        return new MoveAim("usual", List.of(), pattern, from, at, false, false);
    }

    /** Such as {@code marks a whole row, only from the front row}. */
    String describe() {
        return Stream.of(
                        pattern.words(),
                        wild ? "hits the monsters beside it too" : "",
                        turns ? "turns on whoever strikes it" : "",
                        from.map(row -> "only from the " + row.word() + " row").orElse(""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
