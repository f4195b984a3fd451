package dev.stoa.zombie.view;

import dev.stoa.api.view.Style;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.ring.Person;

/** An attack that has had an effect, with its target as it found them and as it left them. */
public record ShownAttack(Person attacker, Person before, Person after) {
    private static final int LONGEST_NAME = 10;

    /** Says who has struck whom, and to what effect, in the middle of a sketch. */
    void caption(Sketch sketch, int middle, KindSigns signs) {
        sketch.writeCentred(middle - 1, name(attacker, signs) + " > " + name(before, signs), Style.STRONG);
        if (!after.isAlive()) {
            sketch.writeCentred(middle, "falls", Style.DANGER);
        } else if (after.health() < before.health()) {
            sketch.writeCentred(middle, "-" + (before.health() - after.health()) + " health", Style.WARNING);
        } else {
            sketch.writeCentred(
                    middle, "turns " + name(after.kind(), signs), after.kind().style());
        }
    }

    private static String name(Person person, KindSigns signs) {
        return name(person.kind(), signs) + " " + (person.seat() + 1);
    }

    private static String name(Kind kind, KindSigns signs) {
        return KindSigns.isNarrow(kind.name()) && kind.name().length() <= LONGEST_NAME ? kind.name() : signs.of(kind);
    }
}
