package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Profile;
import dev.stoa.api.value.Range;
import java.util.List;
import java.util.stream.Stream;

/**
 * The layout of a profile.
 *
 * @param tier the highest that is open
 * @param monsters the ids of those met
 * @param relics the ids of those held or offered
 */
public record PlayerRecord(@Range(min = 0) int tier, List<String> monsters, List<String> relics) {
    private static final int VERSION = 1;

    public static PlayerRecord of(Profile profile) {
        return profile.as(VERSION, PlayerRecord.class).orElse(new PlayerRecord(0, List.of(), List.of()));
    }

    /** With all that a game has met so far. */
    public PlayerRecord with(List<String> monstersMet, List<String> relicsSeen) {
        return new PlayerRecord(tier, union(monsters, monstersMet), union(relics, relicsSeen));
    }

    public PlayerRecord withOpenTier(int opened) {
        return new PlayerRecord(Math.max(tier, opened), monsters, relics);
    }

    public Profile toProfile() {
        return Profile.of(VERSION, this);
    }

    private static List<String> union(List<String> known, List<String> more) {
        return Stream.concat(known.stream(), more.stream()).distinct().sorted().toList();
    }
}
