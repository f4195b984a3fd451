package dev.stoa.rpg.fighter;

import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Condition;
import java.util.Arrays;
import java.util.List;

/** The conditions of one fighter: those that wear off, and traits that last. */
@SuppressWarnings("EnumOrdinal") // Every blow reads several conditions, so they sit in arrays. Saves hold their names.
public final class Conditions implements ConditionsView {
    private static final List<Condition> ALL = List.of(Condition.values());

    private final int[] amounts = new int[ALL.size()];
    private final int[] rounds = new int[ALL.size()];
    private final int[] traits = new int[ALL.size()];

    /** A condition that wears off, with the rounds that it has left. */
    public record Timed(
            Condition condition,
            @Range(min = 0, max = 100) int amount,
            @Range(min = 1) int rounds) {}

    public void addTrait(Condition condition, int amount) {
        traits[condition.ordinal()] = amount;
    }

    /** Conditions do not stack: the stronger one holds, and of two equal ones the longer. */
    public void add(Condition condition, int amount, int forRounds) {
        int at = condition.ordinal();
        if (amount > amounts[at] || (amount == amounts[at] && forRounds > rounds[at])) {
            amounts[at] = amount;
            rounds[at] = forRounds;
        }
    }

    @Override
    public boolean has(Condition condition) {
        int at = condition.ordinal();
        if (rounds[at] == 0 && traits[at] == 0) {
            return false;
        }
        Condition counter = condition.counter();
        return counter == null || !has(counter);
    }

    @Override
    public int amount(Condition condition) {
        return has(condition) ? Math.max(amounts[condition.ordinal()], traits[condition.ordinal()]) : 0;
    }

    @Override
    public int roundsLeft(Condition condition) {
        return rounds[condition.ordinal()];
    }

    @Override
    public List<Condition> active() {
        return ALL.stream().filter(this::has).toList();
    }

    public void wearOff() {
        for (int at = 0; at < rounds.length; at++) {
            if (rounds[at] > 0 && --rounds[at] == 0) {
                amounts[at] = 0;
            }
        }
    }

    public void cleanse() {
        for (Condition condition : ALL) {
            if (condition.harmful()) {
                amounts[condition.ordinal()] = 0;
                rounds[condition.ordinal()] = 0;
            }
        }
    }

    public void clear() {
        Arrays.fill(amounts, 0);
        Arrays.fill(rounds, 0);
    }

    public List<Timed> save() {
        return ALL.stream()
                .filter(condition -> roundsLeft(condition) > 0)
                .map(condition -> new Timed(condition, amounts[condition.ordinal()], roundsLeft(condition)))
                .toList();
    }

    public void restore(List<Timed> saved) {
        saved.forEach(timed -> add(timed.condition(), timed.amount(), timed.rounds()));
    }
}
