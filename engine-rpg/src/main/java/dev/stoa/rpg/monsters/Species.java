package dev.stoa.rpg.monsters;

import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import java.util.List;
import java.util.Map;

/** A kind of monster with all that its family and the scenario's rules add to it. */
public record Species(
        MonsterKind kind, String family, List<Move> pattern, Map<Condition, Integer> traits, String advice) {}
