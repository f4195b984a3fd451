package dev.stoa.rpg.effects;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;

@Doc("In a trigger: restores health by the damage of the blow that set it off.")
public record Absorb(
        @Doc("Whom it reaches.") @Default("self") Aim on,

        @Doc("The percentage of that damage.") @Range(min = 1, max = 1000)
        int percent)
        implements Effect {
    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.heal(reached, Amounts.percent(context.triggerDamage(), percent));
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "heals";
    }

    @Override
    public String describe(Content content) {
        return "heals " + on.description() + " by " + percent + "% of that damage";
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.absorbing(percent);
    }
}
