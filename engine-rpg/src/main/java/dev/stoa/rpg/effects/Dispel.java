package dev.stoa.rpg.effects;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;

@Doc("Ends every helpful condition that would wear off.")
public record Dispel(
        @Doc("Whom it reaches.") @Default("target") Aim on) implements Effect {
    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.dispel(reached);
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "breaks guard";
    }

    @Override
    public String describe(Content content) {
        return "strips " + on.description() + " of guards and boons";
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.minor();
    }
}
