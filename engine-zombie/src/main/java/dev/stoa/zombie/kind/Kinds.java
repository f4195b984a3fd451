package dev.stoa.zombie.kind;

import dev.stoa.api.dice.Dice;
import java.util.Arrays;
import java.util.List;

/** The kinds in play, numbered in the order of the content, and the effect of each on each. Immutable. */
public final class Kinds {
    /** A kind's number fits a {@code byte}. */
    public static final int MAX = 100;

    /** A row of the tables has room for {@link #MAX} kinds. */
    private static final int ROW_BITS = 7;

    private final List<Kind> kinds;
    private final List<String> ids;
    private final int count;
    private final int[] blows;
    private final Conversion[] conversions;

    /** Each kind's number, as many times as its share. */
    private final byte[] hat;

    private final boolean allHostile;

    private final int[] startingHealth;

    public Kinds(List<Kind> kinds, List<Attack> attacks) {
        this.kinds = List.copyOf(kinds);
        this.ids = kinds.stream().map(Kind::id).toList();
        this.count = kinds.size();
        this.startingHealth = kinds.stream().mapToInt(Kind::health).toArray();
        this.hat = new byte[kinds.stream().mapToInt(Kind::share).sum()];
        int filled = 0;
        for (int kind = 0; kind < count; kind++) {
            int share = kinds.get(kind).share();
            Arrays.fill(hat, filled, filled + share, (byte) kind);
            filled += share;
        }
        this.blows = new int[count << ROW_BITS];
        this.conversions = new Conversion[blows.length];
        for (Attack attack : attacks) {
            Conversion conversion = new Conversion(attack, ids);
            for (String target : attack.targets()) {
                int pair = pair(numberOf(attack.attacker()), numberOf(target));
                blows[pair] = Blow.of(attack);
                conversions[pair] = conversion;
            }
        }
        this.allHostile =
                Arrays.stream(blows).filter(blow -> !Blow.isHarmless(blow)).count() == (long) count * (count - 1);
    }

    private static int pair(int attacker, int target) {
        return attacker << ROW_BITS | target;
    }

    public int count() {
        return count;
    }

    public Kind get(int number) {
        return kinds.get(number);
    }

    public List<Kind> all() {
        return kinds;
    }

    public List<String> ids() {
        return ids;
    }

    public int numberOf(String id) {
        int number = ids.indexOf(id);
        if (number < 0) {
            throw new IllegalArgumentException("There is no kind '" + id + "'.");
        }
        return number;
    }

    /** Returns a {@link Blow}, which is harmless where the content has no attack. */
    public int blow(int attacker, int target) {
        return blows[pair(attacker, target)];
    }

    /** Only for a pair whose blow has a chance to convert. */
    public Conversion conversion(int attacker, int target) {
        return conversions[pair(attacker, target)];
    }

    /** Whether every kind can affect every other. */
    public boolean areAllHostile() {
        return allHostile;
    }

    public int startingHealth(int kind) {
        return startingHealth[kind];
    }

    /** Draws a starting kind by the shares, with one roll. */
    public int draw(Dice dice) {
        return hat[dice.below(hat.length)];
    }
}
