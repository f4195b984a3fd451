package dev.stoa.rpg.combat;

import dev.stoa.api.game.Log;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.FightContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * What some effects would do if every chance came true, found by playing them on a copy of the fight. Each step's odds therefore allow for the steps
 * before it, and for the triggers that they set off. Nobody faints in the copy.
 */
public final class Forecast {
    private final CombatRules rules;
    private final Fight copy;
    private final List<Fighter> originals;
    private final List<Fighter> copies;
    private final ToIntFunction<Blow> roll;
    private final List<String> reactions = new ArrayList<>(0);
    /** Whether the triggers that are left to chance go off. */
    private boolean luckyTriggers = true;

    /**
     * One effect on one fighter of the real fight.
     *
     * @param index the place of the effect in its list
     * @param words what it does beside its blow
     * @param direct whether it is one of the effects themselves, and not of a trigger
     */
    public record Step(
            int index, Effect effect, FighterView reached, Optional<Blow> blow, String words, boolean direct) {}

    /**
     * What a hero's action would do.
     *
     * @param reactions the lines that mechanics would add to the log
     * @param damage all that each fighter of the real fight would take, triggers included
     * @param fight the copy, as the action leaves it
     */
    public record Result(List<Step> steps, List<String> reactions, Map<FighterView, Integer> damage, FightView fight) {}

    private Forecast(CombatRules rules, FightView fight, ToIntFunction<Blow> roll) {
        this.rules = rules;
        this.roll = roll;
        copy = ((Fight) fight).copy(rules.bestiary());
        originals = ((Fight) fight).sides().everyone();
        copies = copy.sides().everyone();
    }

    /** Of some effects of the hero whose turn it is. Like all but {@link #ofMoveAlone}, it takes the highest rolls. */
    public static Result of(CombatRules rules, FightView fight, List<Effect> effects, FighterView target) {
        Forecast forecast = new Forecast(rules, fight, Blow::maxRaw);
        return forecast.result(
                (resolver, message) -> resolver.apply(forecast.copy.hero(), effects, forecast.copyOf(target), message));
    }

    /** Of a spell, or with none, of an attack. It counts on no trigger that is left to chance. */
    public static Result ofBlow(CombatRules rules, FightView fight, Optional<Spell> spell, int target) {
        Forecast forecast = new Forecast(rules, fight, Blow::maxRaw);
        forecast.luckyTriggers = false;
        return forecast.result((resolver, message) -> spell.ifPresentOrElse(
                cast -> HeroBlows.cast(resolver, cast, target, message),
                () -> HeroBlows.attack(resolver, target, message)));
    }

    public static Result ofAbility(CombatRules rules, FightView fight, Ability ability, int target) {
        Forecast forecast = new Forecast(rules, fight, Blow::maxRaw);
        return forecast.result((resolver, message) -> resolver.apply(
                CombatActions.use(
                        forecast.copy.hero(), ability, forecast.copy.monsters().get(target)),
                message));
    }

    /** Of a mechanic's action. That may hold fighters, so it is asked for anew in the copy. */
    public static Result ofOffer(
            CombatRules rules,
            FightView fight,
            Function<FightView, MechanicSlot.Offer<FightAction<?>, FightContext>> offerIn) {
        Forecast forecast = new Forecast(rules, fight, Blow::maxRaw);
        return forecast.result((resolver, message) -> resolver.perform(offerIn.apply(forecast.copy), message));
    }

    /** A fight's own fighters, with the states that its mechanics have in a forecast. */
    public static FightView withStatesOf(FightView fight, Result forecast) {
        return ((Fight) fight).with(((Fight) fight).sides(), forecast.fight().mechanics());
    }

    /** A fight as it would be if a hero who waits acted now. */
    public static FightView afterSwitch(FightView fight, int hero) {
        Fight other = ((Fight) fight).with(((Fight) fight).sides(), fight.mechanics());
        other.order().bringForward(hero);
        return other;
    }

    /** Of each monster's next move, made one after another. */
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

    private List<List<Step>> moves(FightView fight) {
        return IntStream.range(0, fight.monsters().size())
                .mapToObj(place -> move(fight, place))
                .toList();
    }

    private List<Step> move(FightView fight, int place) {
        FightOdds odds = rules.in(fight);
        return odds.plannedMove(place)
                .filter(move -> !odds.isFoiled(move))
                .map(move -> CombatActions.of(
                        move.kind(), move.id(), copyOf(move.user()), copyOf(move.target()), move.effects()))
                .map(move -> result((resolver, message) -> resolver.apply(move, message))
                        .steps())
                .orElse(List.of());
    }

    private Fighter copyOf(Combatant original) {
        return copies.get(originals.indexOf(original));
    }

    private Result result(BiConsumer<EffectResolver, CombatMessage> action) {
        List<Step> steps = new ArrayList<>();
        Map<FighterView, Integer> taken = new LinkedHashMap<>();
        CombatRolls certain = new CombatRolls() {
            @Override
            public boolean chance(int percent) {
                return percent > 0;
            }

            @Override
            public boolean triggerChance(int percent) {
                return luckyTriggers;
            }

            @Override
            public int raw(Blow blow) {
                return roll.applyAsInt(blow);
            }

            @Override
            public void hurt(Fighter hit, int damage) {
                hit.hurt(Math.min(damage, hit.health() - 1));
                if (copies.contains(hit)) {
                    taken.merge(
                            originals.get(copies.indexOf(hit)),
                            damage,
                            (one, other) -> Amounts.clamp((long) one + other));
                }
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
        action.accept(resolver, new CombatMessage(Log.silent(), () -> ""));
        resolver.settle();
        return new Result(steps, reactions, taken, copy);
    }
}
