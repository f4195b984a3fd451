package dev.stoa.zombie.view;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.ring.AttackListener;
import dev.stoa.zombie.ring.Person;
import java.util.function.Function;
import java.util.function.Supplier;

/** Tells of each attack in the log. */
public record AttackNarrator(Kinds kinds, Function<Person, String> names, Log log) implements AttackListener {
    @Override
    public void attacked(Person attacker, Person before, Person after) {
        int lost = before.health() - after.health();
        Supplier<String> hit = () -> names.apply(attacker) + " hits " + names.apply(before) + " for " + lost;
        if (!after.isAlive()) {
            log.say(Style.DANGER, () -> hit.get() + ", who falls.");
        } else if (lost > 0) {
            log.say(Style.MUTED, () -> hit.get() + ": " + after.health() + " left.");
        } else {
            String verb = kinds.rule(attacker.kind(), before.kind()).verb();
            log.say(
                    after.kind().style(),
                    () -> names.apply(attacker) + " " + verb + " " + names.apply(before) + ", who is now "
                            + after.kind().name() + ".");
        }
    }
}
