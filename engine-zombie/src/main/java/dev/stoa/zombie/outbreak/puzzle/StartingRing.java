package dev.stoa.zombie.outbreak.puzzle;

import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.outbreak.level.Villager;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.VillageRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** The persons of a level as they start, by seat, with their names. */
public final class StartingRing {

    private final List<Person> persons = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final List<Integer> wards = new ArrayList<>();

    /** A level with no seed of its own is shuffled by the dice. */
    StartingRing(Level level, Kinds kinds, Dice dice) {
        List<Villager> written = level.ring().stream()
                .flatMap(villager -> Collections.nCopies(villager.count(), villager).stream())
                .toList();
        Iterator<String> unused = VillageRules.USUAL_NAMES.stream()
                .filter(name -> written.stream()
                        .flatMap(villager -> villager.name().stream())
                        .noneMatch(name::equalsIgnoreCase))
                .iterator();
        for (Villager villager : level.seed().isPresent() ? written : dice.shuffled(written)) {
            Kind kind = kinds.named(villager.kind());
            if (villager.mustLive()) {
                wards.add(persons.size());
            }
            persons.add(new Person(persons.size(), kind, villager.health().orElse(kind.health())));
            names.add(villager.name().orElseGet(unused::next));
        }
    }

    public List<Person> persons() {
        return Collections.unmodifiableList(persons);
    }

    List<String> names() {
        return Collections.unmodifiableList(names);
    }

    /** The seats of those who must live. */
    public List<Integer> wards() {
        return Collections.unmodifiableList(wards);
    }
}
