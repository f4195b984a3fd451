package dev.stoa.rpg.monsters;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Family;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.SecondPhase;
import dev.stoa.rpg.effects.Damage;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A kind of monster with all that its family and the scenario's rules add to it.
 *
 * @param pattern its moves; at least one
 * @param foils by a move's id, the element that foils it
 * @param advice a line that teaches the answer to it, or an empty one
 * @param hint a line on how it works, or an empty one
 */
public record Species(
        MonsterKind kind,
        String family,
        List<Move> pattern,
        Map<String, Element> foils,
        Map<Condition, Integer> traits,
        String advice,
        String hint,
        Optional<Change> change) {
    public static final Move ATTACK = new Move("attack", "Attack", Optional.empty(), List.of(Damage.PLAIN));

    /** A second phase, and what it makes of the species. */
    public record Change(SecondPhase phase, Species into) {}

    /** With moves, it follows its own or else its family's, and has the traits of both. Without, it only attacks. */
    static Species of(MonsterKind kind, Optional<SecondPhase> phase, Content content, boolean usesMoves) {
        Optional<Family> family = kind.family().map(id -> content.get(Family.class, id));
        Species plain = new Species(
                kind,
                family.map(Family::name).orElse("Monster"),
                List.of(ATTACK),
                Map.of(),
                Map.of(),
                "",
                "",
                Optional.empty());
        if (!usesMoves) {
            return plain;
        }
        Species first = plain.with(
                        family.map(Family::moves).orElse(List.of()),
                        family.map(Family::traits).orElse(Map.of()),
                        content)
                .with(kind.moves(), kind.traits(), content);
        return new Species(
                kind,
                plain.family,
                first.pattern,
                first.foils,
                first.traits,
                family.map(Family::advice).orElse(""),
                kind.hint().or(() -> family.flatMap(Family::hint)).orElse(""),
                phase.map(second -> new Change(second, first.with(second.moves(), second.traits(), content))));
    }

    /** With other moves, if any are given, and more traits. */
    private Species with(List<String> moveIds, Map<String, Integer> moreTraits, Content content) {
        List<Move> moves = moveIds.isEmpty()
                ? pattern
                : moveIds.stream().map(id -> content.get(Move.class, id)).toList();
        Map<String, Element> foiling = new HashMap<>();
        moves.forEach(move -> move.foiledBy().ifPresent(id -> foiling.put(move.id(), content.get(Element.class, id))));
        Map<Condition, Integer> all = new LinkedHashMap<>(traits);
        moreTraits.forEach((id, amount) -> all.put(content.get(Condition.class, id), amount));
        return new Species(kind, family, moves, foiling, all, advice, hint, change);
    }

    public Optional<Element> foilOf(Move move) {
        return move.foiledBy().isEmpty() ? Optional.empty() : Optional.ofNullable(foils.get(move.id()));
    }
}
