package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

@Doc("Effects that go off by themselves. Their target is the other party to the blow, or else the first foe.")
public record Trigger(
        @Doc("The moment. 'attack' is a hero's plain attack, and 'hit' is any blow.")
        Moment when,

        @Doc("What must hold at that moment.") Optional<Requirement> only,

        @Doc("Its chance to go off then, in percent.") @Range(min = 1, max = 100) @OmitEmpty @Default("100")
        int chance,

        @Doc("What it does, in order.") @Size(min = 1, max = 8)
        List<Effect> effects) {
    /** The triggers of an entry that also has effects for one usual moment. */
    static List<Trigger> joined(Moment usual, List<Effect> effects, List<Trigger> more) {
        if (effects.isEmpty()) {
            return more;
        }
        List<Trigger> all = new ArrayList<>(more.size() + 1);
        all.add(new Trigger(usual, Optional.empty(), 100, effects));
        all.addAll(more);
        return all;
    }

    public String describe(Content content) {
        return when.words() + only.map(test -> ", " + test.describe(content)).orElse("")
                + (chance < 100 ? ", " + chance + "% of the time" : "") + ": " + describeEffects(content);
    }

    public String describeEffects(Content content) {
        return EffectText.of(effects, content).replace(Effect.Aim.TARGET.description(), when.target());
    }

    /** Whether its test holds, if it has one. */
    public boolean holds(Combatant owner, Combatant target, Optional<String> element, int round) {
        return only.isEmpty() || only.get().holds(owner, target, element, round);
    }
}
