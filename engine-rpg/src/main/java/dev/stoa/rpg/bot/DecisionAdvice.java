package dev.stoa.rpg.bot;

import com.google.inject.Binder;
import com.google.inject.multibindings.MapBinder;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;

/** How bots make the decision that a mechanic waits for. It is bound under the phase of that decision. */
public interface DecisionAdvice {
    static MapBinder<AdventureView.Phase, DecisionAdvice> binder(Binder binder) {
        return MapBinder.newMapBinder(binder, AdventureView.Phase.class, DecisionAdvice.class);
    }

    Command decide(AdventureView game, BotProfile profile);
}
