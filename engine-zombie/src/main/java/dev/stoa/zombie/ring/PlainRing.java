package dev.stoa.zombie.ring;

import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.kind.AttackRule;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rules as the rulebook has them, on a list of persons. It plays the rounds whose attacks the log tells of; large
 * and unwatched rings are played by the packed ring, which must do just the same.
 */
public final class PlainRing implements Ring {
    private final Kinds kinds;
    private final int size;
    private final List<Person> living;
    private final AttackResolver resolver;

    public PlainRing(Kinds kinds, int size, List<Person> living, Rolls rolls) {
        this(kinds, size, living, (attacker, target) -> attack(kinds, rolls, attacker, target));
    }

    /** Makes a ring that keeps the order of a round, but in which something else has a say in each attack. */
    public PlainRing(Kinds kinds, int size, List<Person> living, AttackResolver resolver) {
        this.kinds = kinds;
        this.size = size;
        this.living = new ArrayList<>(living);
        this.resolver = resolver;
    }

    /** Seats {@code size} persons, each of whom draws a kind. */
    public static PlainRing populate(Kinds kinds, int size, Dice dice, Rolls rolls) {
        List<Person> persons = new ArrayList<>();
        for (int seat = 0; seat < size; seat++) {
            Kind kind = kinds.get(kinds.draw(dice));
            persons.add(new Person(seat, kind, kind.health()));
        }
        return new PlainRing(kinds, size, persons, rolls);
    }

    @Override
    public void playRound() {
        playRound((attacker, before, after) -> {});
    }

    /** Effects are immediate: a convert attacks as the new kind, and the fallen leave without attacking. */
    public void playRound(AttackListener listener) {
        for (int place = 0; place < living.size(); place++) {
            Person attacker = living.get(place);
            Person target = living.get(next(place));
            Person attacked = resolver.attack(attacker, target);
            if (attacked.isAlive()) {
                living.set(next(place), attacked);
            } else {
                living.remove(next(place));
            }
            if (!attacked.equals(target)) {
                listener.attacked(attacker, target, attacked);
            }
        }
    }

    /** Returns the target as the attack leaves them: converted, or else hurt. */
    public static Person attack(Kinds kinds, Rolls rolls, Person attacker, Person target) {
        AttackRule rule = kinds.rule(attacker.kind(), target.kind());
        if (rolls.rollIf(rule.canConvert()) < rule.chance()) {
            return target.convertedTo(kinds.get(rule.newKind(rolls.rollIf(rule.hasSeveralOutcomes()))));
        }
        return target.hurt(rule.damage());
    }

    private int next(int place) {
        return (place + 1) % living.size();
    }

    @Override
    public boolean isAtPeace() {
        return IntStream.range(0, living.size()).allMatch(place -> kinds.rule(
                        living.get(place).kind(), living.get(next(place)).kind())
                .isHarmless());
    }

    @Override
    public Kinds kinds() {
        return kinds;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int survivors() {
        return living.size();
    }

    @Override
    public int population(int kind) {
        return (int) living.stream()
                .filter(person -> person.kind().equals(kinds.get(kind)))
                .count();
    }

    @Override
    public int firstKind() {
        return kinds.numberOf(living.get(0).kind().id());
    }

    @Override
    public Kind kindFrom(int seat) {
        return living.stream()
                .filter(person -> person.seat() >= seat)
                .findFirst()
                .orElse(living.get(0))
                .kind();
    }

    @Override
    public void forEach(PersonVisitor visitor) {
        living.forEach(person ->
                visitor.visit(person.seat(), kinds.numberOf(person.kind().id()), person.health()));
    }
}
