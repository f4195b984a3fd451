package dev.stoa.rpg.monsters;

import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rule that says what a kind of monster does in a fight. */
public interface MonsterBehaviour {
    Move ATTACK = new Move("attack", "Attack", Optional.empty(), List.of(Effect.Damage.PLAIN));

    /** The moves that it makes in turn; at least one. */
    List<Move> pattern(MonsterKind kind);

    Map<Condition, Integer> traits(MonsterKind kind);

    /** A line that teaches the answer to it, or an empty one. */
    String advice(MonsterKind kind);
}
