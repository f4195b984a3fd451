package dev.stoa.rpg.fighter;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.HeldTrigger;
import dev.stoa.rpg.spi.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The conditions of one fighter: those that wear off, and traits that last. */
@SuppressWarnings("EnumOrdinal") // Every blow reads several sums, so they sit in an array.
public final class Conditions implements ConditionsView {
    private static final Comparator<Held> ORDER =
            Comparator.<Held>comparingInt(held -> held.condition.order()).thenComparing(held -> held.condition.id());
    private static final int MODIFIERS = Modifier.values().length;
    private static final int NO_TRAIT = -1;

    private final List<Held> held = new ArrayList<>();
    private final int[] sums = new int[MODIFIERS];
    /** The modifiers that any active condition has, each as a bit. */
    private int present;

    private List<Active> active = new ArrayList<>(0);
    private List<HeldTrigger> triggers = List.of();

    /** A condition that wears off, with the rounds that it has left. */
    public record Timed(
            String condition,
            @Range(min = 0, max = 100) int amount,
            @Range(min = 1) int rounds) {}

    private static final class Held {
        private final Condition condition;
        private int trait = NO_TRAIT;
        private int amount;
        private int rounds;

        Held(Condition condition) {
            this.condition = condition;
        }
    }

    /** An amount of 0 switches a trait off, unless all that it does is to set off triggers. */
    public void addTrait(Condition condition, int amount) {
        entryOf(condition).trait = amount > 0 || condition.modifiers().isEmpty() ? amount : NO_TRAIT;
        update();
    }

    /** Conditions do not stack: the stronger one holds, and of two equal ones the longer. */
    public void add(Condition condition, int amount, int rounds) {
        Held entry = entryOf(condition);
        if (amount > entry.amount || (amount == entry.amount && rounds > entry.rounds)) {
            entry.amount = amount;
            entry.rounds = rounds;
        }
        update();
    }

    private Held entryOf(Condition condition) {
        for (Held entry : held) {
            if (entry.condition.id().equals(condition.id())) {
                return entry;
            }
        }
        Held added = new Held(condition);
        held.add(added);
        held.sort(ORDER);
        return added;
    }

    @Override
    public List<Active> active() {
        return Collections.unmodifiableList(active);
    }

    @Override
    public int amount(Modifier modifier) {
        return sums[modifier.ordinal()];
    }

    @Override
    public boolean has(String id) {
        for (int i = 0; i < active.size(); i++) {
            if (active.get(i).condition().id().equals(id)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public @Nullable Condition with(Modifier modifier) {
        for (int i = 0; (present & 1 << modifier.ordinal()) != 0 && i < active.size(); i++) {
            if (active.get(i).condition().modifiers().contains(modifier)) {
                return active.get(i).condition();
            }
        }
        return null;
    }

    public void wearOff() {
        shorten(entry -> true, 1);
    }

    public void cleanse() {
        shorten(entry -> entry.condition.harmful(), Integer.MAX_VALUE);
    }

    public void dispel() {
        shorten(entry -> !entry.condition.harmful(), Integer.MAX_VALUE);
    }

    public void clear() {
        shorten(entry -> true, Integer.MAX_VALUE);
    }

    private void shorten(Predicate<Held> which, int rounds) {
        boolean changed = false;
        for (Held entry : held) {
            if (entry.rounds > 0 && which.test(entry)) {
                entry.rounds = Math.max(0, entry.rounds - rounds);
                entry.amount = entry.rounds == 0 ? 0 : entry.amount;
                changed = true;
            }
        }
        if (changed) {
            update();
        }
    }

    private void update() {
        Arrays.fill(sums, 0);
        present = 0;
        for (int i = held.size() - 1; i >= 0; i--) {
            if (held.get(i).rounds == 0 && held.get(i).trait == NO_TRAIT) {
                held.remove(i);
            }
        }
        List<Active> found = new ArrayList<>(held.size());
        boolean hasTriggers = false;
        for (Held entry : held) {
            if (!isSuspended(entry.condition)) {
                int amount = Math.max(entry.amount, entry.trait);
                found.add(new Active(entry.condition, amount, entry.rounds));
                hasTriggers |= !entry.condition.triggers().isEmpty();
                for (Modifier modifier : entry.condition.modifiers()) {
                    sums[modifier.ordinal()] += amount;
                    present |= 1 << modifier.ordinal();
                }
            }
        }
        active = found;
        triggers = hasTriggers
                ? HeldTrigger.of(found.stream().map(Active::condition).toList())
                : List.of();
    }

    List<HeldTrigger> triggers() {
        return triggers;
    }

    private boolean isSuspended(Condition condition) {
        if (condition.suspendedBy().isEmpty()) {
            return false;
        }
        for (Held other : held) {
            if (condition.isSuspendedBy(other.condition)) {
                return true;
            }
        }
        return false;
    }

    public void addAll(Conditions other) {
        for (Held entry : other.held) {
            entryOf(entry.condition).trait = entry.trait;
            add(entry.condition, entry.amount, entry.rounds);
        }
    }

    public void removeTrait(Condition condition) {
        entryOf(condition).trait = NO_TRAIT;
        update();
    }

    public List<Timed> save() {
        return held.stream()
                .filter(entry -> entry.rounds > 0)
                .map(entry -> new Timed(entry.condition.id(), entry.amount, entry.rounds))
                .toList();
    }

    public void restore(List<Timed> saved, Content content) {
        saved.forEach(timed -> add(content.get(Condition.class, timed.condition()), timed.amount(), timed.rounds()));
    }
}
