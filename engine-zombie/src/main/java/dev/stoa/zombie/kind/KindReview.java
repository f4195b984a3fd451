package dev.stoa.zombie.kind;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds what keeps well-formed kinds and attacks from making {@link Kinds}. */
public final class KindReview {
    private KindReview() {}

    public static List<Flaw> flaws(Content content) {
        List<Flaw> flaws = new ArrayList<>();
        List<Kind> kinds = content.all(Kind.class);
        if (kinds.size() > Kinds.MAX) {
            flaws.add(Flaw.in(
                    kinds.get(Kinds.MAX),
                    "The ring takes " + Kinds.MAX + " kinds at the most, not " + kinds.size() + "."));
        }
        Map<List<String>, Attack> byPair = new HashMap<>();
        for (Attack attack : content.all(Attack.class)) {
            for (String target : attack.targets()) {
                Attack earlier = byPair.putIfAbsent(List.of(attack.attacker(), target), attack);
                if (earlier != null) {
                    flaws.add(Flaw.in(
                            attack,
                            "The attack '" + earlier.id() + "' already says what '" + attack.attacker() + "' does to '"
                                    + target + "'; patch or remove it."));
                }
            }
        }
        return flaws;
    }
}
