package dev.stoa.data.progress;

import dev.stoa.api.game.Profile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A mode's profile and high scores. Scores that compete stand together, the best first. */
public record Progress(Profile profile, List<StoredScore> scores) {
    public static final Progress NONE = new Progress(Profile.EMPTY, List.of());

    private static final int PLACES = 10;

    /** The lists of a server's daily games that one player keeps, each with its recordings. */
    private static final int DAYS_KEPT = 14;

    public Progress withProfile(Profile next) {
        return new Progress(next, scores);
    }

    public Progress withScores(List<StoredScore> added) {
        Progress after = this;
        for (StoredScore score : added) {
            after = after.withScore(score);
        }
        return after.withoutOldDays();
    }

    private Progress withoutOldDays() {
        List<String> kept = scores.stream()
                .flatMap(score -> score.day().stream())
                .distinct()
                .sorted(Comparator.reverseOrder())
                .limit(DAYS_KEPT)
                .toList();
        return new Progress(
                profile,
                scores.stream()
                        .filter(score -> score.day().map(kept::contains).orElse(true))
                        .toList());
    }

    /**
     * Ranks a score after those that equal it. A seed has one place for a seat, so that replaying an ending cannot fill the
     * table. Whatever then has no place is dropped.
     */
    public Progress withScore(StoredScore added) {
        Set<String> ranked = new HashSet<>();
        List<StoredScore> table =
                new ArrayList<>(scores.stream().filter(added::competesWith).toList());
        table.add(added);
        table.sort(Comparator.comparingLong(StoredScore::score).reversed());
        table.removeIf(score -> !ranked.add(score.seed() + " " + score.seat()));
        return new Progress(
                profile,
                Stream.concat(table.stream().limit(PLACES), scores.stream().filter(other -> !added.competesWith(other)))
                        .toList());
    }

    /** The place, from 1, of the score at an index. */
    int rankAt(int index) {
        return 1
                + (int) scores.subList(0, index).stream()
                        .filter(scores.get(index)::competesWith)
                        .count();
    }

    public Set<String> recordings() {
        return scores.stream().flatMap(score -> score.recording().stream()).collect(Collectors.toSet());
    }
}
