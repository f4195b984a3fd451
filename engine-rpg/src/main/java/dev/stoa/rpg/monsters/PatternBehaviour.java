package dev.stoa.rpg.monsters;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Family;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A monster follows its own moves or else its family's, and has the traits of both. */
public final class PatternBehaviour implements MonsterBehaviour {
    private final Content content;

    @Inject
    public PatternBehaviour(Content content) {
        this.content = content;
    }

    @Override
    public List<Move> pattern(MonsterKind kind) {
        List<String> moves =
                kind.moves().isEmpty() ? family(kind).map(Family::moves).orElse(List.of()) : kind.moves();
        return moves.isEmpty()
                ? List.of(ATTACK)
                : moves.stream().map(id -> content.get(Move.class, id)).toList();
    }

    @Override
    public Map<Condition, Integer> traits(MonsterKind kind) {
        Map<Condition, Integer> traits = new EnumMap<>(Condition.class);
        family(kind).ifPresent(family -> traits.putAll(family.traits()));
        traits.putAll(kind.traits());
        return traits;
    }

    @Override
    public String advice(MonsterKind kind) {
        return family(kind).map(Family::advice).orElse("");
    }

    private Optional<Family> family(MonsterKind kind) {
        return kind.family().map(id -> content.get(Family.class, id));
    }
}
