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

@Doc("Restores health.")
public record Heal(
        @Doc("Whom it reaches.") @Default("self") Aim on,

        @Doc("The percentage of full health.") @Range(min = 1, max = 100)
        int percent)
        implements Effect {

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.heal(reached, Amounts.percent(reached.maxHealth(), percent));
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        int gain = Math.min(reached.wounds(), battle.effectiveHealing(Amounts.percent(reached.maxHealth(), percent)));
        return gain == 0 ? "nothing to heal yet" : "+" + gain + " HP";
    }

    @Override
    public String describe(Content content) {
        return percent + "% health to " + on.description();
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.healing(percent);
    }
}
