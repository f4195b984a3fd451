package dev.stoa.zombie.factions.rules;

import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import dev.stoa.zombie.village.Tool;
import java.util.Map;

/** A player's side. */
@Doc("A side, with its tools. Its id is that of its kind and its seat: good, bad or zombie.")
public record Faction(
        String id,

        @Doc("How it plays, in a line for the screen on which the persons are placed.") @Size(min = 1, max = 66)
        String description,

        @Doc("How many of each tool it has. No other faction may have the same tool.")
        @Ref(Tool.class)
        @Range(min = 1, max = Contest.ROUNDS)
        @Size(min = 1, max = 8)
        Map<String, Integer> tools)
        implements Entry {}
