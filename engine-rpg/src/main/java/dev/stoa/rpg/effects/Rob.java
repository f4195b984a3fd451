package dev.stoa.rpg.effects;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import java.util.Optional;

@Doc("Takes a share of the gold of the hero whom it is aimed at.")
public record Rob(
        @Doc("The percentage of the gold.") @Range(min = 1, max = 100)
        int percent) implements Effect {
    @Override
    public Aim on() {
        return Aim.TARGET;
    }

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.takeGold(reached, Amounts.percent(reached.gold(), percent));
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "-" + Amounts.percent(reached.gold(), percent) + " gold";
    }

    @Override
    public String describe(Content content) {
        return "takes " + percent + "% of the gold";
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.minor() * percent / 5;
    }

    @Override
    public Optional<String> whyUseless(boolean byHero, Content content) {
        return Optional.of("monsters carry no gold").filter(any -> byHero);
    }
}
