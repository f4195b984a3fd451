package dev.stoa.app.platform.tournament;

import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What a tournament is to play.
 *
 * @param mode with a process behind each bot that needs one
 * @param recordings the folder that gets a recording of every game
 */
public record TournamentPlan(
        ConfiguredMode mode,
        List<String> bots,
        List<Fixture> fixtures,
        long firstSeed,
        int opening,
        long maxTurns,
        Optional<Path> recordings) {
    public long seedOf(Fixture fixture) {
        return firstSeed + fixture.round();
    }

    public Lineup lineupOf(Fixture fixture) {
        Map<String, String> named = new HashMap<>();
        for (int seat = 0; seat < fixture.bots().size(); seat++) {
            named.put(mode.wired().seats().get(seat), fixture.bots().get(seat));
        }
        return Lineup.ofBots(mode, named, fixture.bots().get(0), opening);
    }

    /** Such as {@code 007-ann-bob.jsonl}, with the bots in the order of their seats. */
    Optional<Path> recordingOf(Fixture fixture) {
        String number = String.format(
                Locale.ROOT, "%0" + String.valueOf(fixtures.size()).length() + "d", fixture.number() + 1);
        String names = String.join("-", fixture.bots()).replaceAll("[^A-Za-z0-9_-]", "_");
        return recordings.map(
                folder -> folder.resolve(number + "-" + names.substring(0, Math.min(names.length(), 100)) + ".jsonl"));
    }
}
