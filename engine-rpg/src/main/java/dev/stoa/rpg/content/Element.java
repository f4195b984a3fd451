package dev.stoa.rpg.content;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;

@Doc("The element of a spell, which decides how it weakens its target.")
public record Element(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads within a sentence. Its first free letter is its key in a fight.")
        @Size(min = 1, max = 20)
        String name,

        @Doc("What its spells give their target.") @Ref(Condition.class)
        String condition)
        implements Entry {}
