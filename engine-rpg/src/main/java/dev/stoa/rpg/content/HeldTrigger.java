package dev.stoa.rpg.content;

import java.util.ArrayList;
import java.util.List;

/**
 * A trigger, with the perk, relic, gear or condition that it comes from.
 *
 * @param written false if it stands for the source's plain list of effects
 */
public record HeldTrigger(TriggerSource source, Trigger trigger, boolean written) {
    /** In the order in which they go off. */
    public static List<HeldTrigger> of(List<? extends TriggerSource> sources) {
        List<HeldTrigger> held = new ArrayList<>(0);
        for (TriggerSource source : sources) {
            List<Trigger> all = source.allTriggers();
            for (int i = 0; i < all.size(); i++) {
                held.add(new HeldTrigger(
                        source, all.get(i), i >= all.size() - source.triggers().size()));
            }
        }
        return held;
    }
}
