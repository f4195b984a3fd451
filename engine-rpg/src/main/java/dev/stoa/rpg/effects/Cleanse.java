package dev.stoa.rpg.effects;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;

@Doc("Ends every harmful condition.")
public record Cleanse(
        @Doc("Whom it reaches.") @Default("self") Aim on) implements Effect {

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.cleanse(reached);
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "cleansed";
    }

    @Override
    public String describe(Content content) {
        return "cleanses " + on.description();
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.cleansing();
    }
}
