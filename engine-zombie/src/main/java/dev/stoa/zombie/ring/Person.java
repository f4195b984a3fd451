package dev.stoa.zombie.ring;

import dev.stoa.zombie.kind.Kind;

/**
 * Someone in the ring. Their kind and health change, and their seat never does.
 *
 * @param seat where they have stood since the start, from 0
 */
public record Person(int seat, Kind kind, int health) {
    public boolean isAlive() {
        return health > 0;
    }

    public Person hurt(int damage) {
        return new Person(seat, kind, Math.max(0, health - damage));
    }

    Person convertedTo(Kind newKind) {
        return new Person(seat, newKind, health);
    }
}
