package dev.stoa.rpg.effects;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Doc;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import java.util.Optional;

@Doc("Takes a monster out of the fight. It pays no reward.")
public record Escape() implements Effect {
    @Override
    public Aim on() {
        return Aim.SELF;
    }

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.escape();
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "gone";
    }

    @Override
    public String describe(Content content) {
        return "leaves the fight, and pays nothing";
    }

    @Override
    public double worth(Appraisal appraisal) {
        return 0;
    }

    @Override
    public Optional<String> whyUseless(boolean byHero, Content content) {
        return Optional.of("only a monster can escape").filter(any -> byHero);
    }
}
