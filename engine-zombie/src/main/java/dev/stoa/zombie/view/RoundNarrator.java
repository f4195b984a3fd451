package dev.stoa.zombie.view;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.ring.AttackListener;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.ring.Ring;

/** Tells of a round in the log: its attacks, and the count afterwards. */
public final class RoundNarrator {
    private final Kinds kinds;
    private final Log log;

    public RoundNarrator(Kinds kinds, Log log) {
        this.kinds = kinds;
        this.log = log;
    }

    /** Tells of the attacks, and calls each person by kind and number. */
    public AttackListener attacks() {
        return new AttackNarrator(kinds, RoundNarrator::name, log);
    }

    public void roundEnded(int round, Ring ring, int fallen) {
        log.say(
                Style.STRONG,
                () -> "After round " + round + ": " + PopulationView.inWords(ring)
                        + (fallen == 0 ? "." : "; " + PopulationView.figure(fallen) + " fell."));
        log.detail(() -> survivors(round, ring));
    }

    static String name(Person person) {
        return person.kind().name() + " " + (person.seat() + 1);
    }

    /** The line that the original program prints after a round. */
    private String survivors(int round, Ring ring) {
        StringBuilder line = new StringBuilder("Round ").append(round).append(':');
        ring.forEach((seat, kind, health) ->
                line.append(' ').append(kinds.get(kind).name()).append('-').append(health));
        return line.toString();
    }
}
