package dev.stoa.rpg.effects;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import java.util.Optional;

@Doc("Lets the hero whose turn it is act once more. The party gets one such turn in a round.")
public record ActAgain(
        @Doc("Its chance, in percent.") @Range(min = 1, max = 100) @Default("100")
        int chance) implements Effect {
    @Override
    public Aim on() {
        return Aim.SELF;
    }

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.grantTurn();
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "acts again";
    }

    @Override
    public String describe(Content content) {
        return "acts again, once a round";
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.extraTurn();
    }

    @Override
    public Optional<String> whyUseless(boolean byHero, Content content) {
        return Optional.of("only a hero can act again").filter(any -> !byHero);
    }
}
