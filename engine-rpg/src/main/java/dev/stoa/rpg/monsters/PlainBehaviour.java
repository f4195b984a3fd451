package dev.stoa.rpg.monsters;

import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import java.util.List;
import java.util.Map;

/** Every monster simply attacks. */
public final class PlainBehaviour implements MonsterBehaviour {
    @Override
    public List<Move> pattern(MonsterKind kind) {
        return List.of(ATTACK);
    }

    @Override
    public Map<Condition, Integer> traits(MonsterKind kind) {
        return Map.of();
    }

    @Override
    public String advice(MonsterKind kind) {
        return "";
    }
}
