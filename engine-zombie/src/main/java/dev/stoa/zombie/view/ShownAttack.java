package dev.stoa.zombie.view;

import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.ring.Person;

/** An attack that has had an effect, with its target as it found them and as it left them. */
public record ShownAttack(Person attacker, Person before, Person after) {
    /** What it did, in a word or two. */
    Span result() {
        if (!after.isAlive()) {
            return new Span("falls", Style.DANGER);
        }
        return after.health() < before.health()
                ? new Span("-" + (before.health() - after.health()) + " health", Style.WARNING)
                : new Span("turns " + after.kind().name(), after.kind().style());
    }
}
