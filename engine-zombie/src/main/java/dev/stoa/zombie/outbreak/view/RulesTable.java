package dev.stoa.zombie.outbreak.view;

import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.zombie.kind.AttackRule;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.outbreak.level.Tool;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each kind and each tool of a level does, from the content. */
final class RulesTable {
    private RulesTable() {}

    static View tools(Puzzle puzzle) {
        Text tools = Text.EMPTY;
        for (Tool tool : puzzle.tools().all()) {
            tools = tools.then(tool.name() + (tool.lasts() ? " " + tool.glyph() : "") + ": ", Style.STRONG)
                    .then(tool.description() + "\n");
        }
        return new Panel("Tools", tools);
    }

    static Table attacks(Puzzle puzzle) {
        List<Kind> kinds = inPlay(puzzle);
        List<List<Text>> rows = new ArrayList<>();
        for (Kind attacker : kinds) {
            for (Kind target : kinds) {
                AttackRule rule = puzzle.kinds().rule(attacker, target);
                if (!rule.isHarmless()) {
                    String conversion = rule.chance() == 0
                            ? ""
                            : "turns "
                                    + outcomes(rule, puzzle.kinds())
                                            .map(Kind::name)
                                            .collect(Collectors.joining(" or ")) + ", in " + rule.chance()
                                    + "% of rounds";
                    rows.add(List.of(
                            Text.of(attacker.name(), attacker.style()),
                            Text.of(target.name(), target.style()),
                            Text.of(Integer.toString(rule.damage())),
                            Text.of(conversion)));
                }
            }
        }
        return new Table(List.of("Attacker", "Target", "Damage", "A lucky blow instead"), rows);
    }

    /** The kinds that stand in the ring, and all that they or the tools can make. */
    private static List<Kind> inPlay(Puzzle puzzle) {
        Kinds kinds = puzzle.kinds();
        Set<Kind> found = new HashSet<>();
        puzzle.startingRing().persons().forEach(person -> found.add(person.kind()));
        puzzle.tools().all().forEach(tool -> tool.into().map(kinds::named).ifPresent(found::add));
        boolean grown = true;
        while (grown) {
            grown = found.addAll(found.stream()
                    .flatMap(
                            attacker -> found.stream().flatMap(target -> outcomes(kinds.rule(attacker, target), kinds)))
                    .toList());
        }
        return kinds.all().stream().filter(found::contains).toList();
    }

    private static Stream<Kind> outcomes(AttackRule rule, Kinds kinds) {
        return IntStream.range(0, rule.chance() == 0 ? 0 : 100)
                .map(rule::newKind)
                .distinct()
                .mapToObj(kinds::get);
    }
}
