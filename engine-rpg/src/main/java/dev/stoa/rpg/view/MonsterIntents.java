package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.combat.Blow;
import dev.stoa.rpg.combat.EffectResolver;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What the monsters will do at the end of this round, with the odds as they stand. */
final class MonsterIntents {
    private final FightView fight;
    private final EffectResolver effects;

    MonsterIntents(FightView fight, EffectResolver effects) {
        this.fight = fight;
        this.effects = effects;
    }

    Text of(int place) {
        MonsterView monster = fight.monsters().get(place);
        HeroView victim = fight.victimOf(place);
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
        boolean heavy = move.effects().stream()
                .anyMatch(effect -> effect instanceof Effect.Damage damage
                        && (damage.percent() >= 150 || damage.on() == Effect.Aim.FOES));
        String whom = move.effects().stream().anyMatch(effect -> effect.on() == Effect.Aim.FOES)
                ? " on all"
                : move.effects().stream().anyMatch(effect -> effect.on() == Effect.Aim.TARGET)
                        ? " on " + victim.name()
                        : "";
        String parts = move.effects().stream()
                .map(effect -> part(monster, effect, victim))
                .distinct()
                .collect(Collectors.joining(", "));
        return Text.of(
                "next: " + (heavy ? move.name().toUpperCase(Locale.ROOT) : move.name()) + whom + ", " + parts,
                heavy ? Style.DANGER : Style.PLAIN);
    }

    private String part(MonsterView monster, Effect effect, HeroView victim) {
        if (effect instanceof Effect.Damage damage) {
            List<Blow> blows = fight.reach(monster, effect, victim).stream()
                    .map(reached -> effects.strike(fight, monster, damage, reached))
                    .toList();
            return RulesText.range(
                    blows.stream().mapToInt(Blow::min).min().orElse(0),
                    blows.stream().mapToInt(Blow::max).max().orElse(0));
        }
        if (effect instanceof Effect.Status status) {
            return status.condition().word();
        }
        if (effect instanceof Effect.Drain drain) {
            return "-" + drain.percent() + "% MP";
        }
        return effect instanceof Effect.Summon ? "calls help" : "heals";
    }

    /** The most that a hero can lose to the moves that are shown. */
    int worstFor(HeroView hero) {
        long worst = 0;
        for (int place = 0; place < fight.monsters().size(); place++) {
            MonsterView monster = fight.monsters().get(place);
            HeroView victim = fight.victimOf(place);
            for (Effect effect : monster.move(0).effects()) {
                if (victim != null
                        && !monster.foiled()
                        && effect instanceof Effect.Damage damage
                        && fight.reach(monster, effect, victim).contains(hero)) {
                    worst += effects.strike(fight, monster, damage, hero).max();
                }
            }
        }
        return Amounts.clamp(worst);
    }
}
