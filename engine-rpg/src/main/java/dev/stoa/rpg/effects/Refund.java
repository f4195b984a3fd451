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

@Doc("In a trigger: gives back the magic of the spell that set it off.")
public record Refund(
        @Doc("The percentage of its cost.") @Range(min = 1, max = 1000) @Default("100")
        int percent) implements Effect {
    @Override
    public Aim on() {
        return Aim.SELF;
    }

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.restoreMagic(reached, Amounts.percent(context.triggerMagicCost(), percent));
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "magic back";
    }

    @Override
    public String describe(Content content) {
        return (percent == 100 ? "" : percent + "% of ") + "the spell's magic comes back";
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.magic(Math.max(1, percent / 6));
    }

    @Override
    public Optional<String> whyUseless(boolean byHero, Content content) {
        return Optional.of("monsters cast no spells").filter(any -> !byHero);
    }
}
