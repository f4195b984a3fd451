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
import dev.stoa.rpg.spi.SpellView;
import java.util.Optional;

@Doc("Deals a share of some figure as a spell would: past defence, and never dodged.")
public record Burst(
        @Doc("Whom it reaches.") @Default("target") Aim on,

        @Doc("The percentage of the figure.") @Range(min = 1, max = 1000)
        int percent,

        @Doc("The figure: the damage of the blow that set it off, or the user's full magic, defence or wounds.")
        @Default("blow")
        Figure of)
        implements Effect {
    /** What the damage is a share of, and about how many times a plain attack that is, in percent. */
    public enum Figure {
        BLOW("that damage", 100),
        MAGIC("full magic", 300),
        DEFENCE("defence", 30),
        WOUNDS("the user's own wounds", 100);
        private final String words;
        private final int usual;

        Figure(String words, int usual) {
            this.words = words;
            this.usual = usual;
        }
    }

    private record Fixed(String id, String element, int minDamage, int maxDamage, int magicCost, boolean sure)
            implements SpellView {}

    @Override
    public Optional<Blow> blow(Combatant user, Combatant reached, Battle battle) {
        int figure =
                switch (of) {
                    case BLOW -> battle.triggerDamage();
                    case MAGIC -> user.maxMagic();
                    case DEFENCE -> user.defence();
                    case WOUNDS -> user.wounds();
                };
        int damage = Amounts.percent(figure, percent);
        return damage == 0
                ? Optional.empty()
                : Optional.of(battle.spellOdds(user, new Fixed("burst", "", damage, damage, 0, true), reached));
    }

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        // Its blow is all that it does.
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "";
    }

    @Override
    public String describe(Content content) {
        return "deals " + percent + "% of " + of.words + " to " + on.description();
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.blow(percent * of.usual / 100);
    }
}
