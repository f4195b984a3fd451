package dev.stoa.rpg.effects;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import java.util.Optional;

@Doc("Gives a condition for some rounds.")
public record Status(
        @Doc("Whom it reaches.") @Default("target") Aim on,
        @Doc("The condition.") @Ref(Condition.class) String condition,

        @Doc("Its strength, as a percentage. Stunned and taunting need none.") @Range(min = 0, max = 100) @Default("0")
        int amount,

        @Doc("How long it lasts. A hero's counts this round; a monster's starts with the next.")
        @Range(min = 1, max = 20)
        @Default("1")
        int rounds,

        @Doc("If above 0, the amount adds to what the fighter has of it, up to this.")
        @Range(min = 0, max = 100)
        @OmitEmpty
        @Default("0")
        int stacksTo)
        implements Effect {

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.inflict(reached, condition, stacked(reached.amountOf(condition)), rounds);
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return battle.content().get(Condition.class, condition).name();
    }

    @Override
    public String describe(Content content) {
        Condition given = content.get(Condition.class, condition);
        // A condition's triggers may give that very condition, so only its own sheet spells them out.
        String meaning = given.changes(amount);
        return (on == Aim.SELF ? "becomes " : "leaves " + on.description() + " ") + given.name()
                + (meaning.isEmpty() ? "" : " (" + meaning + ")") + " for " + rounds
                + (rounds == 1 ? " round" : " rounds") + (stacksTo > amount ? ", adding up to " + stacksTo + "%" : "");
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.condition(condition, amount, rounds);
    }

    @Override
    public Optional<String> whyUseless(boolean byHero, Content content) {
        Condition given = content.get(Condition.class, condition);
        return Optional.of("'" + given.name() + "' needs an amount above 0")
                .filter(any -> amount == 0 && given.graded() && given.triggers().isEmpty());
    }

    /** What is at its limit or beyond is renewed. */
    private int stacked(int held) {
        return stacksTo == 0 ? amount : Math.max(Math.max(amount, held), Math.min(stacksTo, held + amount));
    }
}
