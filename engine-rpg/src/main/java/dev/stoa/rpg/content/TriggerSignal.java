package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Size;

@Doc("A moment that a mechanic adds, for triggers to wait for.")
public record TriggerSignal(
        @Doc("What triggers and the mechanic call it.") String id,

        @Doc("How the description of a trigger begins, such as 'After a step'.") @Size(min = 1, max = 60)
        String name,

        @Doc("What a description calls the target of the effects.") @Size(min = 1, max = 30) @Default("the first foe")
        String target)
        implements Entry {}
