package dev.stoa.zombie.factions;

import dev.stoa.api.value.Range;
import dev.stoa.zombie.factions.rules.Contest;
import dev.stoa.zombie.factions.rules.Position;
import dev.stoa.zombie.village.LastingEffect;
import dev.stoa.zombie.village.RollTable;
import dev.stoa.zombie.village.SavedPerson;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game as a snapshot holds it. */
record SavedFactions(
        @Range(min = 0, max = Contest.PLACES) int placed,
        @Range(min = 0, max = Contest.ROUNDS) int round,
        @Range(min = 0, max = 3) int acted,
        List<SavedPerson> places,
        List<String> bag,
        List<LastingEffect> effects,

        @SuppressWarnings("ArrayRecordComponent") // It is never compared.
        @Range(min = 0, max = 99)
        int[][] rolls) {
    static final int VERSION = 1;

    static SavedFactions of(Position position) {
        Village village = position.village();
        return new SavedFactions(
                position.placed(),
                village.round(),
                position.acted(),
                SavedPerson.of(village),
                village.bag(),
                village.effects(),
                position.rolls().bySeat());
    }

    Position position(Contest contest) {
        VillageRules rules = contest.rulesAt(contest.start());
        rules.tools().requireKnown(bag, effects);
        Village village = new Village(round, SavedPerson.restore(places, rules.kinds()), bag, effects);
        Position position = new Position(village, placed, acted, new RollTable(round + 1, rolls));
        if (!SavedPerson.fit(places, Contest.PLACES, effects)
                || !(position.isPlacing() ? fitsPlacing(village) : fitsPlay(contest, position))) {
            throw new IllegalArgumentException("Its ring does not fit a game of Factions.");
        }
        return position;
    }

    private boolean fitsPlacing(Village village) {
        return round == 0
                && village.living().size() == placed
                && IntStream.range(0, Contest.PLACES)
                        .allMatch(place -> places.get(place).seat() == place);
    }

    private boolean fitsPlay(Contest contest, Position position) {
        return rolls.length == Contest.PLACES
                && Stream.of(rolls).allMatch(own -> own.length == RollTable.ROLLS_AN_ATTACK)
                && !position.village().living().isEmpty()
                && !contest.isRoundDue(position);
    }
}
