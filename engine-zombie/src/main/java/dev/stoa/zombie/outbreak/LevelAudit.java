package dev.stoa.zombie.outbreak;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.outbreak.solver.SolvedPuzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Solves every level for {@code stoa check}: it gives the par, or says why the level is no puzzle. */
final class LevelAudit {
    /** A level that passes has so many fair deals that a game is all but sure to find one. */
    private static final int DEALS_TRIED = 20;

    private static final int FAIR_DEALS_NEEDED = 3;

    private LevelAudit() {}

    static List<Flaw> of(Content content) {
        List<Flaw> found = new ArrayList<>(ofKinds(content));
        for (Level level : content.all(Level.class)) {
            IntFunction<Puzzle> puzzles = Puzzle.maker(level, content);
            found.addAll(level.seed()
                    .map(seed -> ofFixed(puzzles.apply(seed)))
                    .orElseGet(() -> List.of(ofDealt(level, puzzles))));
        }
        content.all(Attack.class).stream()
                .filter(attack -> attack.option().isPresent())
                .forEach(attack ->
                        found.add(Flaw.note(attack, "Outbreak ignores 'option', since par needs fixed chances.")));
        return found;
    }

    private static List<Flaw> ofFixed(Puzzle puzzle) {
        Level level = puzzle.level();
        String subject = "the level '" + level.id() + "'";
        if (puzzle.isWonByWaiting()) {
            return List.of(Flaw.in(
                    level, "Waiting alone wins " + subject + "; give it fewer rounds, a harder ring or another seed."));
        }
        List<String> best = SolvedPuzzle.of(puzzle).solution();
        if (best.isEmpty()) {
            return List.of(Flaw.in(
                    level,
                    "The solver cannot win " + subject
                            + "; give it more rounds, more tools, another seed, or a 'solution' that wins."));
        }
        Flaw par = Flaw.note(
                level,
                "Par for " + subject + " is " + best.size() + (best.size() == 1 ? " round: " : " rounds: ")
                        + String.join(" ", best));
        Optional<Flaw> passedOver = puzzle.whyNotWonBy(level.solution())
                .filter(any -> !level.solution().isEmpty())
                .map(why -> Flaw.note(level, "The 'solution' of " + subject + " is passed over: " + why));
        return Stream.concat(Stream.of(par), passedOver.stream()).toList();
    }

    /** Finds what a new kind's author may have overlooked. */
    private static List<Flaw> ofKinds(Content content) {
        List<Flaw> notes = new ArrayList<>();
        Map<String, Kind> byGlyph = new HashMap<>();
        for (Kind kind : content.all(Kind.class)) {
            Kind earlier = byGlyph.putIfAbsent(kind.glyph(), kind);
            if (earlier != null) {
                notes.add(Flaw.note(
                        kind,
                        "The kind '" + earlier.id() + "' has the same glyph, so players cannot tell them apart."));
            }
            if (content.all(Attack.class).stream()
                    .noneMatch(attack -> attack.targets().contains(kind.id()))) {
                notes.add(
                        Flaw.note(
                                kind,
                                "No attack has '" + kind.id()
                                        + "' among its targets, so only a tool can remove one. Add an entry of the type 'attack'."));
            }
        }
        return notes;
    }

    private static Flaw ofDealt(Level level, IntFunction<Puzzle> puzzles) {
        List<String> pars = SolvedPuzzle.fairDeals(puzzles, Dice.seeded(1), DEALS_TRIED)
                .limit(FAIR_DEALS_NEEDED)
                .map(deal -> Integer.toString(deal.solution().size()))
                .toList();
        String subject = "the level '" + level.id() + "'";
        return pars.size() == FAIR_DEALS_NEEDED
                ? Flaw.note(
                        level,
                        "Par for " + subject + " differs from game to game; the first deals have "
                                + String.join(", ", pars) + ".")
                : Flaw.in(
                        level,
                        "Only " + pars.size() + " of " + DEALS_TRIED + " deals of " + subject
                                + " make a puzzle, which the solver wins and waiting loses. At least "
                                + FAIR_DEALS_NEEDED + " must; change its ring, tools or rounds.");
    }
}
