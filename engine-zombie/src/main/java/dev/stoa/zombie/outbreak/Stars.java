package dev.stoa.zombie.outbreak;

import dev.stoa.api.game.Profile;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.zombie.outbreak.level.Level;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The player's profile.
 *
 * @param byLevel the most stars that each level has earned without a hint, by its id
 * @param withHints the same for wins with hints
 */
record Stars(
        @Range(min = 1, max = MOST) Map<String, Integer> byLevel,
        @Range(min = 1, max = MOST) @OmitEmpty Map<String, Integer> withHints) {
    static final int MOST = 3;

    private static final int VERSION = 1;
    private static final int NEAR_PAR = 2;

    static Stars of(Profile profile) {
        return profile.as(VERSION, Stars.class).orElse(new Stars(Map.of(), Map.of()));
    }

    /** With no par, the player has beaten the solver. */
    static int forWin(int rounds, Optional<Integer> par) {
        int over = rounds - par.orElse(rounds);
        if (over <= 0) {
            return MOST;
        }
        return over <= NEAR_PAR ? 2 : 1;
    }

    static String signs(int stars) {
        return "★".repeat(stars) + "☆".repeat(MOST - stars);
    }

    int unaided(Level level) {
        return byLevel.getOrDefault(level.id(), 0);
    }

    int best(Level level) {
        return Math.max(unaided(level), withHints.getOrDefault(level.id(), 0));
    }

    Profile with(Level level, int stars, boolean hinted) {
        Map<String, Integer> best = new TreeMap<>(hinted ? withHints : byLevel);
        best.merge(level.id(), stars, Math::max);
        return Profile.of(VERSION, hinted ? new Stars(byLevel, best) : new Stars(best, withHints));
    }
}
