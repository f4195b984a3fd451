package dev.stoa.rpg.effects;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import dev.stoa.rpg.spi.Strike;
import java.util.Optional;

@Doc("Strikes with the user's attack.")
public record Damage(
        @Doc("Whom it reaches.") @Default("target") Aim on,

        @Doc("The percentage of a plain attack's raw damage.") @Range(min = 1, max = 1000) @Default("100")
        int percent,

        @Doc("The percentage of defence that it ignores.") @Range(min = 0, max = 100) @Default("0")
        int pierce,

        @Doc("Whether it cannot be dodged.") @Default("false")
        boolean sure,

        @Doc("The percentage of the damage that heals the user.") @Range(min = 0, max = 100) @Default("0")
        int leech)
        implements Effect {
    public static final Damage PLAIN = new Damage(Aim.TARGET, 100, 0, false, 0);

    @Override
    public Optional<Blow> blow(Combatant user, Combatant reached, Battle battle) {
        return Optional.of(battle.strikeOdds(user, strike(), reached));
    }

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.heal(user, Amounts.percent(context.damageDealt(), leech));
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "";
    }

    @Override
    public String describe(Content content) {
        return percent + "% damage to " + on.description() + (sure ? ", never dodged" : "")
                + (pierce > 0 ? ", past " + pierce + "% of defence" : "")
                + (leech > 0 ? ", healing by " + leech + "% of it" : "");
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.strike(strike());
    }

    private Strike strike() {
        return Strike.of(percent).withPierce(pierce).withSure(sure);
    }

    @Override
    public boolean usesAttack() {
        return true;
    }
}
