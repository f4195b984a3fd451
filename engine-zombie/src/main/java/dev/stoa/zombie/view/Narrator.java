package dev.stoa.zombie.view;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.ring.Ring;
import dev.stoa.zombie.ring.Round;
import java.util.TreeSet;

/** Tells of one round: each attack while the ring is small, and always the count afterwards. */
public final class Narrator {
    private static final int MOST_PERSONS_TOLD_OF = 100;

    private final Ring ring;
    private final Kinds kinds;
    private final Log log;

    /** The seats of the living, to tell who stands before a target. */
    private final TreeSet<Integer> living = new TreeSet<>();

    public Narrator(Ring ring, Log log) {
        this.ring = ring;
        this.kinds = ring.kinds();
        this.log = log;
    }

    /** Plays the round and tells of it. */
    public void tell(Round round, int number) {
        int before = ring.survivors();
        if (before <= MOST_PERSONS_TOLD_OF) {
            ring.forEach(person -> living.add(Person.seat(person)));
            round.play(this::tellAttack);
        } else {
            round.play();
        }
        int fallen = before - ring.survivors();
        log.say(
                Style.STRONG,
                () -> "After round " + number + ": " + Census.inWords(ring)
                        + (fallen == 0 ? "." : "; " + Census.figure(fallen) + " fell."));
        log.detail(() -> survivors(number));
    }

    private void tellAttack(int attackerKind, long before, long after) {
        Integer previous = living.lower(Person.seat(before));
        String attacker = name(attackerKind, previous == null ? living.last() : previous);
        String target = name(Person.kind(before), Person.seat(before));
        int lost = Person.health(before) - Person.health(after);
        if (Person.health(after) == 0) {
            living.remove(Person.seat(before));
            log.say(Style.DANGER, () -> attacker + " hits " + target + " for " + lost + ", who falls.");
        } else if (lost > 0) {
            log.say(
                    Style.MUTED,
                    () -> attacker + " hits " + target + " for " + lost + ": " + Person.health(after) + " left.");
        } else {
            Kind kind = kinds.get(Person.kind(after));
            String verb = kinds.conversion(attackerKind, Person.kind(before)).verb();
            log.say(kind.style(), () -> attacker + " " + verb + " " + target + ", who is now " + kind.name() + ".");
        }
    }

    private String name(int kind, int seat) {
        return kinds.get(kind).name() + " " + (seat + 1);
    }

    /** The line that the original program prints after a round. */
    private String survivors(int number) {
        StringBuilder line = new StringBuilder("Round ").append(number).append(':');
        ring.forEach(person -> line.append(' ')
                .append(kinds.get(Person.kind(person)).name())
                .append('-')
                .append(Person.health(person)));
        return line.toString();
    }
}
