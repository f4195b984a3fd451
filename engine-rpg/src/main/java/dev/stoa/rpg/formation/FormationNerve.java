package dev.stoa.rpg.formation;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;

@Doc("In a formation: gives the party nerve, or takes it.")
public record FormationNerve(
        @Doc("Whom it must reach to work.") @Default("self") Aim on,

        @Doc("How much; below 0 for a loss.") @Range(min = -9, max = 9) @Default("1")
        int amount)
        implements Effect {
    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        Battlefield.of(context).filter(any -> reached.isHero()).ifPresent(field -> {
            FormationState next = Nerve.add(field.state(), amount, FormationRules.in(context.content()));
            int change = next.nerve() - field.state().nerve();
            if (change != 0) {
                context.say(reached, () -> (change > 0 ? "earns " : "loses ") + Math.abs(change) + " nerve");
            }
            context.updateState(FormationState.class, state -> next);
        });
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return describe(battle.content());
    }

    @Override
    public String describe(Content content) {
        return (amount > 0 ? "+" : "") + amount + " nerve";
    }

    @Override
    public double worth(Appraisal appraisal) {
        return amount > 0 ? Nerve.worth(amount, appraisal) : appraisal.minor();
    }
}
