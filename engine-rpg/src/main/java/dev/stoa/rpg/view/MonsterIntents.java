package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Forecast;
import dev.stoa.rpg.combat.HeavyBlows;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Effect;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the monsters will do at the end of this round, with the odds as they stand. */
final class MonsterIntents {

    private final FightView fight;
    private final CombatRules rules;
    private final List<List<Forecast.Step>> forecasts;

    MonsterIntents(FightView fight, CombatRules rules) {
        this.fight = fight;
        this.rules = rules;
        this.forecasts = Forecast.ofMoves(rules, fight);
    }

    Text of(int place) {
        MonsterView monster = fight.monsters().get(place);
        HeroView victim = fight.sides().victimOf(place);
        if (victim == null) {
            return MenuItems.note("has won");
        }
        Move move = monster.move(0);
        if (monster.foiled()) {
            return Text.of("next: " + move.name() + ", foiled", Style.GAIN);
        }
        if (move.effects().isEmpty()) {
            return Text.of("next: " + move.name() + ", then " + monster.move(1).name(), Style.WARNING);
        }
        List<Forecast.Step> steps = Stream.concat(
                        forecasts.get(place).stream(), Forecast.ofMoveAlone(rules, fight, place).stream())
                .filter(Forecast.Step::direct)
                .toList();
        boolean heavy = steps.stream().anyMatch(step -> step.blow().isPresent() && HeavyBlows.isHeavy(step.effect()));
        String whom = move.effects().stream().anyMatch(effect -> effect.on() == Effect.Aim.FOES)
                ? " on all"
                : move.effects().stream().anyMatch(effect -> effect.on() == Effect.Aim.TARGET)
                        ? " on " + victim.name()
                        : "";
        return Text.of(
                "next: " + (heavy ? move.name().toUpperCase(Locale.ROOT) : move.name()) + whom + ", " + parts(steps),
                heavy ? Style.DANGER : Style.PLAIN);
    }

    /** Each effect once, however many it reaches, with the range of all its blows. */
    private static String parts(List<Forecast.Step> steps) {
        Map<Integer, List<Forecast.Step>> byEffect =
                steps.stream().collect(Collectors.groupingBy(Forecast.Step::index, TreeMap::new, Collectors.toList()));
        return byEffect.values().stream()
                .map(MonsterIntents::part)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static String part(List<Forecast.Step> steps) {
        List<Blow> blows = steps.stream().flatMap(step -> step.blow().stream()).toList();
        String damage = blows.isEmpty()
                ? ""
                : RulesText.range(
                        blows.stream().mapToInt(Blow::min).min().orElseThrow(),
                        blows.stream().mapToInt(Blow::max).max().orElseThrow());
        String words = steps.stream()
                .map(Forecast.Step::words)
                .filter(each -> !each.isEmpty())
                .distinct()
                .collect(Collectors.joining("/"));
        int chance = steps.get(0).effect().chance();
        return (chance < 100 ? chance + "%: " : "") + (damage + " " + words).strip();
    }

    /** The most that a hero can lose to the moves that are shown. */
    int worstFor(HeroView hero) {
        return Forecast.worstFor(hero, forecasts);
    }
}
