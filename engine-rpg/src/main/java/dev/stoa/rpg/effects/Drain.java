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
import java.util.Optional;

@Doc("Takes away a hero's magic.")
public record Drain(
        @Doc("Whom it reaches.") @Default("target") Aim on,

        @Doc("The percentage of full magic.") @Range(min = 1, max = 100)
        int percent)
        implements Effect {

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.drainMagic(reached, Amounts.percent(reached.maxMagic(), percent));
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "-" + percent + "% MP";
    }

    @Override
    public String describe(Content content) {
        return "drains " + percent + "% magic from " + on.description();
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.minor();
    }

    @Override
    public Optional<String> whyUseless(boolean byHero, Content content) {
        return Optional.of("it reaches monsters, which have no magic to drain").filter(any -> on.hostile() == byHero);
    }
}
