package dev.stoa.zombie.outbreak.view;

import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.outbreak.puzzle.Village;
import dev.stoa.zombie.ring.Person;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The blows that would convert in later rounds, as the living are now. With them a player can plan past the coming round. */
final class LuckyBlows {
    private static final int MOST_ON_A_LINE = 3;

    private record LuckyBlow(int round, String attacker, String verb, Kind target, Kind into) {}

    private final List<LuckyBlow> blows = new ArrayList<>();

    /** Looks at the rounds after those that the village has played. */
    LuckyBlows(Puzzle puzzle, Village village) {
        List<Kind> targets =
                village.living().stream().map(Person::kind).distinct().toList();
        for (int round = village.round() + 1; round <= puzzle.level().rounds(); round++) {
            for (Person attacker : village.living()) {
                for (Kind target : targets) {
                    Optional<Kind> into = puzzle.conversion(attacker, target, round);
                    if (into.isPresent()) {
                        blows.add(new LuckyBlow(
                                round,
                                puzzle.startingRing().name(attacker.seat()),
                                puzzle.kinds().rule(attacker.kind(), target).verb(),
                                target,
                                into.get()));
                    }
                }
            }
        }
    }

    /** Such as {@code Ada infects in round 2, Bo cures in 5}. */
    Text soonest() {
        List<String> all = blows.stream()
                .map(blow -> blow.attacker() + " " + blow.verb() + " in " + blow.round())
                .distinct()
                .toList();
        String shown = all.stream()
                .limit(MOST_ON_A_LINE)
                .collect(Collectors.joining(", "))
                .replaceFirst(" in (?=\\d)", " in round ");
        return Text.of("Luck: ", Style.MUTED)
                .then(all.isEmpty() ? "none to come" : shown + (all.size() > MOST_ON_A_LINE ? ", …" : ""));
    }

    View page() {
        List<List<Text>> rows = blows.stream()
                .map(blow -> List.of(
                        Text.of(Integer.toString(blow.round())),
                        Text.of(blow.attacker()),
                        Text.of(blow.target().name(), blow.target().style()),
                        Text.of(blow.into().name(), blow.into().style())))
                .toList();
        return Split.rows(
                Text.of(
                        "In a lucky round, a person's blow turns its target in place of hurting it. Luck is fixed for each person and round, wherever they stand. This list is for their present kinds.\n"),
                rows.isEmpty()
                        ? Text.of("None is to come.", Style.MUTED)
                        : new Table(List.of("Round", "Attacker", "Would turn", "Into"), rows));
    }
}
