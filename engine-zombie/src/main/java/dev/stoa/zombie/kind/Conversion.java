package dev.stoa.zombie.kind;

import java.util.Arrays;
import java.util.Map;
import java.util.function.ToIntFunction;

/** What a converted target becomes, in a form that needs no search. */
public final class Conversion {
    private final byte[] kindByRoll = new byte[100];
    private final int rolls;
    private final String verb;

    Conversion(Attack attack, ToIntFunction<String> numberOf) {
        int filled = 0;
        for (Map.Entry<String, Integer> share : attack.into().entrySet()) {
            Arrays.fill(kindByRoll, filled, filled + share.getValue(), (byte) numberOf.applyAsInt(share.getKey()));
            filled += share.getValue();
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
