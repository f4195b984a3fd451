package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Forecast;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Effect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a choice of the hero whose turn it is would do, beyond a plain blow. */
record ActionPreview(CombatRules rules, FightView fight) {
    static List<Forecast.Step> direct(Forecast.Result forecast) {
        return forecast.steps().stream().filter(Forecast.Step::direct).toList();
    }

    Text of(List<Effect> effects, FighterView target) {
        return effects.isEmpty() ? Text.EMPTY : of(Forecast.of(rules, fight, effects, target));
    }

    static Text of(Forecast.Result forecast) {
        return MenuItems.lines(of(direct(forecast)), reactions(forecast));
    }

    /** What mechanics would make of it. */
    static Text reactions(Forecast.Result forecast) {
        return Text.of(String.join("\n", forecast.reactions()), Style.SPECIAL);
    }

    /** A line for each one whom some effects reach. An effect's own chance comes before its blow's. */
    private static Text of(List<Forecast.Step> steps) {
        Map<FighterView, StringJoiner> byFighter = new LinkedHashMap<>();
        for (Forecast.Step step : steps) {
            String words = Stream.concat(step.blow().map(RulesText::odds).stream(), Stream.of(step.words()))
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
            byFighter
                    .computeIfAbsent(step.reached(), reached -> new StringJoiner("; ", reached.name() + ": ", ""))
                    .add((step.effect().chance() < 100 ? step.effect().chance() + "% of the time, " : "") + words);
        }
        List<Text> lines = new ArrayList<>();
        byFighter.forEach(
                (reached, line) -> lines.add(Text.of(line.toString(), reached.isHero() ? Style.GAIN : Style.PLAIN)));
        return MenuItems.lines(lines);
    }

    /** What a blow would set off: the hero's triggers, and as a warning, the monster's. */
    Text ofBlow(Moment moment, Optional<Spell> spell, Blow blow, int target) {
        MonsterView monster = fight.monsters().get(target);
        boolean fells = blow.min() >= monster.health();
        return MenuItems.lines(
                triggers(monster, fight.hero(), spell, Set.of(fells ? Moment.FAINT : Moment.STRUCK)),
                triggers(
                        fight.hero(),
                        monster,
                        spell,
                        fells ? Set.of(moment, Moment.HIT, Moment.FELL) : Set.of(moment, Moment.HIT)));
    }

    Text ofGuarding() {
        List<Text> lines = new ArrayList<>();
        fight.targets()
                .forEach(place -> lines.add(triggers(
                        fight.monsters().get(place), fight.hero(), Optional.empty(), Set.of(Moment.FOE_GUARD))));
        lines.add(triggers(
                fight.hero(), fight.monsters().get(fight.targets().get(0)), Optional.empty(), Set.of(Moment.GUARD)));
        return MenuItems.lines(lines);
    }

    private Text triggers(FighterView owner, FighterView target, Optional<Spell> spell, Set<Moment> moments) {
        return MenuItems.lines(owner.triggersDue(moments, target, spell.map(Spell::element), fight.round()).stream()
                .map(held -> Text.of(
                        (owner.isHero() ? "" : owner.name() + " is ")
                                + held.source().name()
                                + (held.trigger().chance() < 100
                                        ? ", " + held.trigger().chance() + "%"
                                        : "") + ": " + held.trigger().describeEffects(rules.content()),
                        owner.isHero() ? Style.SPECIAL : Style.WARNING))
                .toList());
    }
}
