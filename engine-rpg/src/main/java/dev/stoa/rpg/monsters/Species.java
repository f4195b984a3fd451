package dev.stoa.rpg.monsters;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Family;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.effects.Damage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A kind of monster with all that its family and the scenario's rules add to it.
 *
 * @param pattern its moves; at least one
 * @param foils by a move's id, the element that foils it
 * @param advice a line that teaches the answer to it, or an empty one
 */
public record Species(
        MonsterKind kind,
        String family,
        List<Move> pattern,
        Map<String, Element> foils,
        Map<Condition, Integer> traits,
        String advice) {
    public static final Move ATTACK = new Move("attack", "Attack", Optional.empty(), List.of(Damage.PLAIN));

    /** With moves, it follows its own or else its family's, and has the traits of both. Without, it only attacks. */
    static Species of(MonsterKind kind, Content content, boolean usesMoves) {
        Optional<Family> family = kind.family().map(id -> content.get(Family.class, id));
        String name = family.map(Family::name).orElse("Monster");
        if (!usesMoves) {
            return new Species(kind, name, List.of(ATTACK), Map.of(), Map.of(), "");
        }
        List<Move> moves = (kind.moves().isEmpty() ? family.map(Family::moves).orElse(List.of()) : kind.moves())
                .stream().map(id -> content.get(Move.class, id)).toList();
        Map<String, Element> foils = new HashMap<>();
        moves.forEach(move -> move.foiledBy().ifPresent(id -> foils.put(move.id(), content.get(Element.class, id))));
        Map<Condition, Integer> traits = new LinkedHashMap<>();
        Stream.of(family.map(Family::traits).orElse(Map.of()), kind.traits())
                .forEach(written ->
                        written.forEach((id, amount) -> traits.put(content.get(Condition.class, id), amount)));
        return new Species(
                kind,
                name,
                moves.isEmpty() ? List.of(ATTACK) : moves,
                foils,
                traits,
                family.map(Family::advice).orElse(""));
    }

    public Optional<Element> foilOf(Move move) {
        return Optional.ofNullable(foils.get(move.id()));
    }
}
