package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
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

        @Doc("With 'when' at 'signal': which one.") @Ref(TriggerSignal.class)
        Optional<String> signal,

        @Doc("What must hold at that moment.") Optional<Requirement> only,

        @Doc("Its chance to go off then, in percent.") @Range(min = 1, max = 100) @OmitEmpty @Default("100")
        int chance,

        @Doc("What it does, in order.") @Size(min = 1, max = 8)
        List<Effect> effects) {
    public Trigger {
        if (signal.isPresent() != (when == Moment.SIGNAL)) {
            throw new IllegalArgumentException(
                    "A trigger has a 'signal' only when its 'when' is 'signal', and must then have one.");
        }
    }

    /** The triggers of an entry that also has effects for one usual moment. */
    static List<Trigger> joined(Moment usual, List<Effect> effects, List<Trigger> more) {
        if (effects.isEmpty()) {
            return more;
        }
        List<Trigger> all = new ArrayList<>(more.size() + 1);
        all.add(new Trigger(usual, Optional.empty(), Optional.empty(), 100, effects));
        all.addAll(more);
        return all;
    }

    public String describe(Content content) {
        return signalIn(content).map(TriggerSignal::name).orElse(when.words())
                + only.map(test -> ", " + test.describe(content)).orElse("")
                + (chance < 100 ? ", " + chance + "% of the time" : "") + ": " + describeEffects(content);
    }

    public String describeEffects(Content content) {
        return EffectText.of(effects, content)
                .replace(
                        Effect.Aim.TARGET.description(),
                        signalIn(content).map(TriggerSignal::target).orElse(when.target()));
    }

    /** Whether its test holds, if it has one. */
    public boolean holds(Combatant owner, Combatant target, Optional<String> element, int round) {
        return only.isEmpty() || only.get().holds(owner, target, element, round);
    }

    private Optional<TriggerSignal> signalIn(Content content) {
        return signal.map(id -> content.get(TriggerSignal.class, id));
    }
}
