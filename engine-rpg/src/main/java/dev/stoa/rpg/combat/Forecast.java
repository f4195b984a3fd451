package dev.stoa.rpg.combat;

import dev.stoa.api.game.Log;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What some effects would do if every chance came true, found by playing them on a copy of the fight. Each step's odds therefore
 * allow for the steps before it, and for the triggers that they set off. Nobody faints in the copy.
 */
public final class Forecast {
    private final List<Step> steps = new ArrayList<>();

    /**
     * One effect on one fighter of the real fight.
     *
     * @param index the place of the effect in its list
     * @param words what it does beside its blow
     * @param direct whether it is one of the effects themselves, and not of a trigger
     */
    public record Step(
            int index, Effect effect, FighterView reached, Optional<Blow> blow, String words, boolean direct) {}

    public Forecast(CombatRules rules, FightView view, FighterView user, List<Effect> effects, FighterView target) {
        Fight real = (Fight) view;
        Fight copy = real.copy(rules.bestiary());
        List<Fighter> originals = real.everyone();
        List<Fighter> copies = copy.everyone();
        CombatRolls worst = new CombatRolls() {
            @Override
            public boolean chance(int percent) {
                return percent > 0;
            }

            @Override
            public int raw(Blow blow) {
                return blow.high();
            }

            @Override
            public void hurt(Fighter hit, int damage) {
                hit.hurt(Math.min(damage, hit.health() - 1));
            }

            @Override
            public void before(
                    Fighter by, int index, Effect effect, Fighter reached, Optional<Blow> blow, boolean direct) {
                int place = copies.indexOf(reached);
                if (place >= 0) {
                    steps.add(new Step(
                            index,
                            effect,
                            originals.get(place),
                            blow,
                            effect.forecast(by, reached, rules.in(copy)),
                            direct));
                }
            }
        };
        EffectResolver resolver = new EffectResolver(rules, copy, worst, Log.silent());
        resolver.apply(
                copies.get(originals.indexOf(user)),
                effects,
                copies.get(originals.indexOf(target)),
                new CombatMessage(Log.silent(), () -> ""));
        resolver.settle();
    }

    /** Of a monster's next move; nothing if it has nobody to strike, or is foiled. */
    public static Optional<Forecast> ofMove(CombatRules rules, FightView fight, int place) {
        MonsterView monster = fight.monsters().get(place);
        return Optional.ofNullable(fight.victimOf(place))
                .filter(any -> !monster.foiled())
                .map(victim ->
                        new Forecast(rules, fight, monster, monster.move(0).effects(), victim));
    }

    public List<Step> directSteps() {
        return steps.stream().filter(Step::direct).toList();
    }

    /** The most that a fighter can lose to some forecasts together. */
    public static int worstFor(Combatant fighter, List<Forecast> forecasts) {
        return Amounts.clamp(forecasts.stream()
                .flatMap(forecast -> forecast.steps.stream())
                .filter(step -> step.reached().equals(fighter))
                .flatMap(step -> step.blow().stream())
                .mapToLong(Blow::max)
                .sum());
    }

    /** Of every move that is shown. */
    public static List<Forecast> ofMoves(CombatRules rules, FightView fight) {
        return IntStream.range(0, fight.monsters().size())
                .boxed()
                .flatMap(place -> ofMove(rules, fight, place).stream())
                .toList();
    }
}
