package dev.stoa.rpg.combat;

import dev.stoa.api.game.Log;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * What some effects would do if every chance came true, found by playing them on a copy of the fight. Each step's odds therefore allow
 * for the steps before it, and for the triggers that they set off. Nobody faints in the copy.
 */
public final class Forecast {
    private final CombatRules rules;
    private final Fight copy;
    private final List<Fighter> originals;
    private final List<Fighter> copies;
    private final ToIntFunction<Blow> roll;
    private final List<String> reactions = new ArrayList<>(0);

    /**
     * One effect on one fighter of the real fight.
     *
     * @param index the place of the effect in its list
     * @param words what it does beside its blow
     * @param direct whether it is one of the effects themselves, and not of a trigger
     */
    public record Step(
            int index, Effect effect, FighterView reached, Optional<Blow> blow, String words, boolean direct) {}

    private Forecast(CombatRules rules, FightView fight, ToIntFunction<Blow> roll) {
        this.rules = rules;
        this.roll = roll;
        copy = ((Fight) fight).copy(rules.bestiary());
        originals = ((Fight) fight).sides().everyone();
        copies = copy.sides().everyone();
    }

    /** With the highest rolls. */
    public static List<Step> of(
            CombatRules rules, FightView fight, FighterView user, List<Effect> effects, FighterView target) {
        return new Forecast(rules, fight, Blow::maxRaw).play(user, effects, target);
    }

    /** Of each monster's next move, made one after another with the highest rolls. */
    public static List<List<Step>> ofMoves(CombatRules rules, FightView fight) {
        return new Forecast(rules, fight, Blow::maxRaw).moves(fight);
    }

    /** The most that the hero whose turn it is can lose to those moves behind a guard. */
    public static int worstIfGuarding(CombatRules rules, FightView fight) {
        Forecast round = new Forecast(rules, fight, Blow::maxRaw);
        round.copy
                .hero()
                .conditions()
                .add(
                        rules.condition(rules.rulebook().guardCondition()),
                        rules.rulebook().guard(),
                        1);
        return worstFor(fight.hero(), round.moves(fight));
    }

    private List<List<Step>> moves(FightView fight) {
        return IntStream.range(0, fight.monsters().size())
                .mapToObj(place -> move(fight, place))
                .toList();
    }

    /** Of one monster's next move, with the lowest rolls and as if the other monsters had missed. */
    public static List<Step> ofMoveAlone(CombatRules rules, FightView fight, int place) {
        return new Forecast(rules, fight, Blow::minRaw).move(fight, place);
    }

    /** The most that a fighter can lose to some moves together. */
    public static int worstFor(Combatant fighter, List<List<Step>> moves) {
        return Amounts.clamp(moves.stream()
                .flatMap(List::stream)
                .filter(step -> step.reached().equals(fighter))
                .flatMap(step -> step.blow().stream())
                .mapToLong(Blow::max)
                .sum());
    }

    private List<Step> move(FightView fight, int place) {
        MonsterView monster = fight.monsters().get(place);
        HeroView victim = fight.sides().victimOf(place);
        return victim == null || monster.foiled()
                ? List.of()
                : play(monster, monster.move(0).effects(), victim);
    }

    /** The lines that mechanics would add to the log if the hero whose turn it is landed a blow, or none, and then used some effects. */
    public static List<String> reactions(
            CombatRules rules, FightView fight, Optional<Blow> blow, List<Effect> effects, FighterView target) {
        if (((Fight) fight).mechanics().isEmpty()) {
            return List.of();
        }
        Forecast forecast = new Forecast(rules, fight, Blow::maxRaw);
        forecast.play(fight.hero(), blow, effects, target);
        return forecast.reactions;
    }

    private List<Step> play(FighterView user, List<Effect> effects, FighterView target) {
        return play(user, Optional.empty(), effects, target);
    }

    private List<Step> play(FighterView user, Optional<Blow> first, List<Effect> effects, FighterView target) {
        List<Step> steps = new ArrayList<>();
        CombatRolls certain = new CombatRolls() {
            @Override
            public boolean chance(int percent) {
                return percent > 0;
            }

            @Override
            public int raw(Blow blow) {
                return roll.applyAsInt(blow);
            }

            @Override
            public void hurt(Fighter hit, int damage) {
                hit.hurt(Math.min(damage, hit.health() - 1));
            }

            @Override
            public Log logOfMechanics(Log log) {
                return (style, line) -> reactions.add(line.get());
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
        EffectResolver resolver = new EffectResolver(rules, copy, certain, Log.silent());
        Fighter by = copies.get(originals.indexOf(user));
        Fighter at = copies.get(originals.indexOf(target));
        CombatMessage unheard = new CombatMessage(Log.silent(), () -> "");
        first.ifPresent(blow -> resolver.land(by, blow, Optional.empty(), at, unheard));
        resolver.apply(by, effects, at, unheard);
        resolver.settle();
        return steps;
    }
}
