package dev.stoa.zombie;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.KindReview;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds what keeps well-formed kinds and attacks from being played. */
final class RingReview {
    private static final List<String> RESULTS_AND_METRICS =
            List.of(RingRules.DRAW, "unfinished", RingGame.ROUNDS, RingGame.SURVIVORS);

    private RingReview() {}

    static List<Flaw> flaws(Content content) {
        List<Flaw> flaws = new ArrayList<>();
        reviewKinds(content.all(Kind.class), flaws);
        reviewOptions(content.all(Attack.class), flaws);
        flaws.addAll(KindReview.flaws(content));
        return flaws;
    }

    private static void reviewKinds(List<Kind> kinds, List<Flaw> flaws) {
        if (kinds.stream().noneMatch(kind -> kind.share() > 0)) {
            flaws.add(Flaw.of("Nobody can stand in the ring; it needs a kind with a share above 0."));
        }
        for (Kind kind : kinds) {
            if (RESULTS_AND_METRICS.contains(kind.id())) {
                flaws.add(Flaw.in(
                        kind, "A kind cannot have the id '" + kind.id() + "', which names a result or a metric."));
            }
        }
    }

    private static void reviewOptions(List<Attack> attacks, List<Flaw> flaws) {
        Set<String> options = new HashSet<>(List.of(RingOptions.SIZE, RingOptions.ROUNDS, RingOptions.DICE, "bot"));
        for (Attack attack : attacks) {
            if (attack.option().isPresent() && !options.add(attack.option().get())) {
                flaws.add(Flaw.in(attack, "The option name '" + attack.option().get() + "' is taken; choose another."));
            }
        }
    }
}
