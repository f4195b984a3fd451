package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Forecast;
import dev.stoa.rpg.combat.HeavyBlows;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.FightDisplay;
import dev.stoa.rpg.spi.Modifier;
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

    /** A monster's next move in words, and again in fewer where there is a shorter form. */
    List<Text> of(int place) {
        MonsterView monster = fight.monsters().get(place);
        HeroView victim = fight.sides().victimOf(place);
        if (victim == null) {
            return List.of(MenuItems.note("has won"));
        }
        FightDisplay.Intent intent = intent(place);
        List<Effect> effects = isFoiled(place) ? List.of() : monster.move(0).effects();
        String whom = effects.stream().anyMatch(effect -> effect.on() == Effect.Aim.FOES)
                ? " on all"
                : effects.stream().anyMatch(effect -> effect.on() == Effect.Aim.TARGET) ? " on " + victim.name() : "";
        String words = intent.move() + whom + ", " + intent.outcome();
        return List.of(Text.of("next: " + words, intent.style()), Text.of(words, intent.style()));
    }

    boolean isFoiled(int place) {
        return rules.in(fight).isFoiled(fight.monsters().get(place));
    }

    FightDisplay.Intent intent(int place) {
        MonsterView monster = fight.monsters().get(place);
        Move move = monster.move(0);
        if (isFoiled(place)) {
            return new FightDisplay.Intent(move.name(), "foiled", Style.GAIN);
        }
        if (move.effects().isEmpty()) {
            return new FightDisplay.Intent(
                    move.name(), "then " + monster.move(1).name(), Style.WARNING);
        }
        List<Forecast.Step> steps = Stream.concat(
                        forecasts.get(place).stream(), Forecast.ofMoveAlone(rules, fight, place).stream())
                .filter(Forecast.Step::direct)
                .toList();
        if (steps.isEmpty()) {
            return new FightDisplay.Intent(move.name(), "misses", Style.GAIN);
        }
        return steps.stream().anyMatch(step -> step.blow().isPresent() && HeavyBlows.isHeavy(step.effect()))
                ? new FightDisplay.Intent(move.name().toUpperCase(Locale.ROOT), parts(steps), Style.DANGER)
                : new FightDisplay.Intent(move.name(), parts(steps), Style.PLAIN);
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

    /** The most that a fighter can lose to the moves that are shown. */
    int worstFor(Combatant fighter) {
        return Forecast.worstFor(fighter, forecasts);
    }

    /** With what its conditions will take. */
    int maxHealthLoss(Combatant fighter) {
        return worstFor(fighter)
                + (fighter.isHero()
                        ? Amounts.percent(fighter.maxHealth(), fighter.amountOf(Modifier.LOSES_HEALTH))
                        : 0);
    }

    FightView fight() {
        return fight;
    }
}
