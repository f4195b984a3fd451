package dev.stoa.zombie.village.view;

import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The blows that can convert, as the living are now. With them a player can plan. */
public final class LuckyBlows {
    private static final int MOST_ON_A_LINE = 2;

    /** It converts only if one of the targets is next in the ring, and is not guarded. */
    private record LuckyBlow(int round, String attacker, List<Kind> targets, Kind into) {

        String targets(Function<Kind, String> name, String between) {
            return targets.stream().map(name).collect(Collectors.joining(between));
        }
    }

    private final int comingRound;
    private final List<LuckyBlow> blows = new ArrayList<>();

    /** The attackers go by seat, so that a swap does not reorder the list. */
    public LuckyBlows(VillageRules rules, Village village, int lastRound) {
        comingRound = village.round() + 1;
        List<Kind> present = rules.kinds().all().stream()
                .filter(kind -> village.count(kind) > 0)
                .toList();
        List<Person> attackers = village.living().stream()
                .sorted(Comparator.comparingInt(Person::seat))
                .toList();
        for (int round = comingRound; round <= lastRound; round++) {
            for (Person attacker : attackers) {
                addBlows(rules, attacker, round, present);
            }
        }
    }

    private void addBlows(VillageRules rules, Person attacker, int round, List<Kind> present) {
        Map<Kind, List<Kind>> targetsByResult = new LinkedHashMap<>();
        for (Kind target : present) {
            rules.conversion(attacker, target, round).ifPresent(into -> targetsByResult
                    .computeIfAbsent(into, any -> new ArrayList<>())
                    .add(target));
        }
        targetsByResult.forEach(
                (into, targets) -> blows.add(new LuckyBlow(round, rules.name(attacker.seat()), targets, into)));
    }

    /** The soonest after the coming round, which the ring shows itself. */
    public Text later() {
        List<LuckyBlow> later =
                blows.stream().filter(blow -> blow.round() > comingRound).toList();
        String shown = later.stream()
                .limit(MOST_ON_A_LINE)
                .map(blow -> "round " + blow.round() + ", " + blow.attacker() + " can turn "
                        + blow.targets(Kind::glyph, "/") + "→" + blow.into().glyph())
                .collect(Collectors.joining("; "));
        return Text.of("Later luck: ", Style.MUTED)
                .then(later.isEmpty() ? "none" : shown + (later.size() > MOST_ON_A_LINE ? "; …" : ""));
    }

    /** Whose blows can convert in the coming round, whoever is next to them now. */
    public Text coming() {
        String names = blows.stream()
                .filter(blow -> blow.round() == comingRound)
                .map(LuckyBlow::attacker)
                .distinct()
                .collect(Collectors.joining(", "));
        return Text.of("Lucky blows: ", Style.MUTED).then(names.isEmpty() ? "none" : names);
    }

    public View page() {
        List<List<Text>> rows = blows.stream()
                .map(blow -> List.of(
                        Text.of(Integer.toString(blow.round())),
                        Text.of(blow.attacker()),
                        Text.of(blow.targets(Kind::name, " or ")),
                        Text.of(blow.into().name(), blow.into().style())))
                .toList();
        return Split.rows(
                Text.of(
                        "In a lucky round, a person's blow turns its target in place of hurting it, if the target is of the right kind and is not guarded. Luck is fixed for each person and round, wherever they stand. This list is for their present kinds.\n"),
                rows.isEmpty()
                        ? Text.of("None is to come.", Style.MUTED)
                        : new Table(List.of("Round", "Attacker", "Can turn", "Into"), rows));
    }
}
