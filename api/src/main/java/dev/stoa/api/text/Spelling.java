package dev.stoa.api.text;

import dev.stoa.api.value.Internal;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the known name that a misspelt one was meant to be. */
public final class Spelling {
    private static final int LONGEST_NAME = 100;
    private static final int MOST_LISTED = 8;

    private Spelling() {}

    /**
     * Finds the nearest known name, whatever its letter case.
     *
     * @param typed what the user wrote
     * @param known the right names; of equally near ones, the first wins
     * @return the nearest name, or nothing if none is near
     */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        if (typed.length() > LONGEST_NAME) {
            return Optional.empty();
        }
        String wanted = typed.toLowerCase(Locale.ROOT);
        int best = Math.max(1, (wanted.length() + 1) / 3) + 1;
        String found = null;
        for (String name : known) {
            if (Math.abs(name.length() - wanted.length()) < best) {
                int distance = distance(wanted, name.toLowerCase(Locale.ROOT));
                if (distance < best) {
                    best = distance;
                    found = name;
                }
            }
        }
        return Optional.ofNullable(found);
    }

    /**
     * Ends a sentence about an unknown name with a guess, if there is one.
     *
     * @param typed what the user wrote
     * @param known the right names
     * @return {@code "; did you mean 'ace'?"}, or nothing if no name is near
     */
    @Internal
    public static Optional<String> guess(String typed, Collection<String> known) {
        return nearest(typed, known).map(name -> "; did you mean '" + name + "'?");
    }

    /**
     * Ends a sentence about an unknown name, as in {@code "There is no card 'aec'" + hint("aec", ids)}.
     *
     * @param typed what the user wrote
     * @param known the right names
     * @return {@code "; did you mean 'ace'?"}, or some of the known names and a full stop
     */
    public static String hint(String typed, Collection<String> known) {
        Optional<String> guess = guess(typed, known);
        if (guess.isPresent()) {
            return guess.get();
        }
        if (known.isEmpty()) {
            return ".";
        }
        String listed = known.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        int more = known.size() - MOST_LISTED;
        return "; choose from " + listed + (more > 0 ? " and " + more + " more." : ".");
    }

    /**
     * Ends a sentence as {@link #hint} does, for a fixed set of names. It lists them all, since the nearest may have
     * another meaning.
     *
     * @param typed what the user wrote
     * @param known the right names
     * @return {@code "; did you mean 'ace'? Choose from ace, king."}, or only the names
     * @since 1.1
     */
    public static String choices(String typed, Collection<String> known) {
        String listed = String.join(", ", known) + ".";
        return known.isEmpty()
                ? "."
                : nearest(typed, known)
                        .map(name -> "; did you mean '" + name + "'? Choose from " + listed)
                        .orElse("; choose from " + listed);
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
