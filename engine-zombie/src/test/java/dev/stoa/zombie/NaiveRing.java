package dev.stoa.zombie;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The rulebook, word for word, with a list of objects and no thought of speed. */
final class NaiveRing {
    private static final class Neighbour {
        private Kind kind;
        private int health;
    }

    private final Content content;
    private final Dice dice;
    private final List<Neighbour> ring = new ArrayList<>();
    private final List<String> trace = new ArrayList<>();

    NaiveRing(Content content, int size, Dice dice) {
        this.content = content;
        this.dice = dice;
        List<Kind> hat = content.all(Kind.class).stream()
                .flatMap(kind -> Collections.nCopies(kind.share(), kind).stream())
                .toList();
        for (int i = 0; i < size; i++) {
            Neighbour person = new Neighbour();
            person.kind = dice.pick(hat);
            person.health = person.kind.health();
            ring.add(person);
        }
    }

    /** Returns the result. */
    String play(int roundLimit) {
        for (int round = 1; ; round++) {
            for (Neighbour attacker : List.copyOf(ring)) {
                if (attacker.health > 0) {
                    attack(attacker, after(attacker));
                }
            }
            trace.add("Round " + round + ":"
                    + ring.stream()
                            .map(person -> " " + person.kind.name() + "-" + person.health)
                            .collect(Collectors.joining()));
            if (ring.stream().allMatch(person -> person.kind == ring.get(0).kind)) {
                return ring.get(0).kind.id();
            }
            if (round == roundLimit || ring.stream().noneMatch(this::canAffectNext)) {
                return "draw";
            }
        }
    }

    List<String> trace() {
        return trace;
    }

    private Neighbour after(Neighbour person) {
        return ring.get((ring.indexOf(person) + 1) % ring.size());
    }

    private Optional<Attack> rule(Neighbour attacker, Neighbour target) {
        return content.all(Attack.class).stream()
                .filter(attack -> attack.attacker().equals(attacker.kind.id())
                        && attack.targets().contains(target.kind.id()))
                .findFirst();
    }

    private boolean canAffectNext(Neighbour person) {
        return rule(person, after(person))
                .filter(attack -> attack.damage() > 0 || attack.chance() > 0)
                .isPresent();
    }

    private void attack(Neighbour attacker, Neighbour target) {
        rule(attacker, target).ifPresent(attack -> {
            if (!attack.into().isEmpty() && dice.below(100) < attack.chance()) {
                List<String> hat = new ArrayList<>();
                content.all(Kind.class)
                        .forEach(kind ->
                                hat.addAll(Collections.nCopies(attack.into().getOrDefault(kind.id(), 0), kind.id())));
                target.kind = content.get(Kind.class, attack.into().size() == 1 ? hat.get(0) : dice.pick(hat));
            } else {
                target.health -= attack.damage();
                ring.removeIf(person -> person.health <= 0);
            }
        });
    }
}
