package example.tolls;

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

/** Packs write it as {@code {"type": "steal-gold", "percent": 10}}. */
@Doc("Takes a share of a hero's gold.")
public record StealGold(
        @Doc("Whom it reaches.") @Default("target") Aim on,

        @Doc("The percentage of the gold that they have.") @Range(min = 1, max = 100)
        int percent)
        implements Effect {
    private int shareOf(Combatant victim) {
        return (int) ((long) victim.gold() * percent / 100);
    }

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.takeGold(reached, shareOf(reached));
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "-" + shareOf(reached) + " gold";
    }

    @Override
    public String describe(Content content) {
        return "steals " + percent + "% of the gold of " + on.description();
    }

    /** Gold wins no fight that has begun. */
    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.minor();
    }

    @Override
    public Optional<String> whyUseless(boolean byHero, Content content) {
        return on.hostile() == byHero ? Optional.of("it reaches monsters, which carry no gold") : Optional.empty();
    }
}
