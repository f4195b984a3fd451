package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.spi.Effect;
import java.util.List;
import java.util.stream.Collectors;

/** Puts lists of effects, and what carries them, into words. */
public final class EffectText {
    private EffectText() {}

    public static String of(List<Effect> effects, Content content) {
        return effects.isEmpty()
                ? "a pause"
                : effects.stream()
                        .map(effect -> effect.describe(content) + chanceOf(effect))
                        .collect(Collectors.joining("; "));
    }

    /** Empty for what is certain. */
    public static String chanceOf(Effect effect) {
        return effect.chance() < 100 ? " (" + effect.chance() + "% chance)" : "";
    }

    public static List<String> triggers(TriggerSource source, Content content) {
        return source.allTriggers().stream()
                .map(trigger -> trigger.describe(content))
                .toList();
    }
}
