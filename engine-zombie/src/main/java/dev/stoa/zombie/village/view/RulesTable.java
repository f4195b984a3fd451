package dev.stoa.zombie.village.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.zombie.kind.AttackRule;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.village.Tool;
import dev.stoa.zombie.village.VillageRules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each kind and each tool of a game does, from the content. */
public final class RulesTable {
    private RulesTable() {}

    public static Text tools(List<Tool> listed) {
        Text tools = Text.EMPTY;
        for (Tool tool : listed) {
            tools = tools.then(tool.name() + (tool.lasts() ? " " + tool.glyph() : "") + ": ", Style.STRONG)
                    .then(tool.description() + "\n");
        }
        return tools;
    }

    public static Table attacks(VillageRules rules, List<Kind> starting) {
        List<Kind> kinds = inPlay(rules, starting);
        List<List<Text>> rows = new ArrayList<>();
        for (Kind attacker : kinds) {
            for (Kind target : kinds) {
                AttackRule rule = rules.kinds().rule(attacker, target);
                if (!rule.isHarmless()) {
                    String conversion = rule.chance() == 0
                            ? ""
                            : "turns "
                                    + outcomes(rule, rules.kinds())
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
    private static List<Kind> inPlay(VillageRules rules, List<Kind> starting) {
        Kinds kinds = rules.kinds();
        Set<Kind> found = new HashSet<>(starting);
        rules.tools().all().forEach(tool -> tool.into().map(kinds::named).ifPresent(found::add));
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
