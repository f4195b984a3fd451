package dev.stoa.zombie.kind;

import java.util.Arrays;
import java.util.List;

/** What a converted target becomes, in a form that needs no search. */
public final class Conversion {
    private final byte[] kindByRoll = new byte[100];
    private final int rolls;
    private final String verb;

    /** The rolls go to the kinds in their own order, since the order of keys in JSON means nothing. */
    Conversion(Attack attack, List<String> kindIds) {
        int filled = 0;
        for (int kind = 0; kind < kindIds.size(); kind++) {
            int percent = attack.into().getOrDefault(kindIds.get(kind), 0);
            Arrays.fill(kindByRoll, filled, filled + percent, (byte) kind);
            filled += percent;
        }
        this.rolls = attack.into().size() > 1 ? 1 : 0;
        this.verb = attack.verb();
    }

    /** How many rolls it takes to choose the new kind: 0 or 1. */
    public int rolls() {
        return rolls;
    }

    public int newKind(int roll) {
        return kindByRoll[roll];
    }

    public String verb() {
        return verb;
    }
}
