package dev.stoa.rpg.formation;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import dev.stoa.rpg.spi.Strike;
import java.util.Optional;

/** An effect that may strike a foe, and then moves it. Nobody can move a boss, or a monster that was moved in this round or the last. */
interface Displacement extends Effect {
    /** What moving a foe is worth before any fight, in small things. In a fight, bots see what it does. */
    int DISPLACING = 8;

    int percent();

    /** Where the foe is sent. If that place is taken, it ends in the nearest free one of that row. */
    Place destination(Place user, Place foe);

    /** Such as {@code pushed back}. */
    String result();

    default boolean moves(Battlefield field, Combatant user, Combatant foe) {
        return foe.standing()
                && !foe.isBoss()
                && (foe.isHero() || field.unitOf(foe).cooldown() == 0)
                && foe.isHero() != user.isHero()
                && !landing(field, user, foe).equals(field.placeOf(foe));
    }

    private Place landing(Battlefield field, Combatant user, Combatant foe) {
        return field.freePlace(foe, destination(field.placeOf(user), field.placeOf(foe)));
    }

    @Override
    default Optional<Blow> blow(Combatant user, Combatant reached, Battle battle) {
        return percent() == 0 ? Optional.empty() : Optional.of(battle.strikeOdds(user, strike(), reached));
    }

    @Override
    default boolean usesAttack() {
        return percent() > 0;
    }

    private Strike strike() {
        return Strike.of(percent()).withSure(true);
    }

    @Override
    default void apply(Combatant user, Combatant reached, EffectContext context) {
        Battlefield.of(context).filter(field -> moves(field, user, reached)).ifPresent(field -> {
            context.say(reached, () -> "is " + result());

            context.updateState(FormationState.class, state -> field.moved(reached, landing(field, user, reached))
                    .with(reached, unit -> reached.isHero() ? unit : unit.coolingDown())
                    .state());
            context.signal(Signals.SHOVE, user, reached);
        });
    }

    @Override
    default String forecast(Combatant user, Combatant reached, Battle battle) {
        return Battlefield.of(battle)
                .filter(field -> moves(field, user, reached))
                .map(any -> result())
                .orElse("");
    }

    @Override
    default String describe(Content content) {
        return (percent() == 0 ? "" : percent() + "% damage, and ") + on().description() + " is " + result();
    }

    @Override
    default double worth(Appraisal appraisal) {
        return DISPLACING * appraisal.minor() + (percent() == 0 ? 0 : appraisal.strike(strike()));
    }
}
