package dev.stoa.rpg.formation;

import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * All that a formation remembers. Outside a fight, only the count of fights is left.
 *
 * @param heroes by their order in the party
 * @param monsters by their numbers
 * @param threats the moves of this round that are still to come
 * @param stepped whether the party has had its step of this round
 * @param fights how many have ended
 */
public record FormationState(
        @Size(max = 3) List<Unit> heroes,
        @Size(max = 3) List<Unit> monsters,
        @Size(max = 3) List<Threat> threats,
        @Range(min = 0) int nerve,
        boolean stepped,
        @Range(min = 0) int fights) {
    /**
     * One fighter.
     *
     * @param hurt the damage that it has taken since a hero last acted, or the round began
     * @param justFell whether a monster's move has felled it in this round
     * @param cooldown the rounds, this one included, in which a hero cannot guard again, or a monster be moved again
     */
    public record Unit(
            Place place,
            @Range(min = 0) int hurt,
            boolean justFell,
            @Range(min = 0) int cooldown) {
        private static final int THIS_ROUND_AND_THE_NEXT = 2;

        static Unit at(Place place) {
            return new Unit(place, 0, false, 0);
        }

        Unit movedTo(Place other) {
            return new Unit(other, hurt, justFell, cooldown);
        }

        Unit withHurt(int damage) {
            return new Unit(place, damage, justFell, cooldown);
        }

        Unit fallen() {
            return new Unit(place, hurt, true, cooldown);
        }

        Unit coolingDown() {
            return new Unit(place, hurt, justFell, THIS_ROUND_AND_THE_NEXT);
        }

        Unit inNextRound() {
            return new Unit(place, 0, false, Math.max(0, cooldown - 1));
        }
    }

    static FormationState afterFights(int fights) {
        return new FormationState(List.of(), List.of(), List.of(), 0, false, fights);
    }

    List<Unit> side(boolean ofHeroes) {
        return ofHeroes ? heroes : monsters;
    }

    FormationState withSide(boolean ofHeroes, List<Unit> side) {
        return new FormationState(
                ofHeroes ? side : heroes, ofHeroes ? monsters : side, threats, nerve, stepped, fights);
    }

    FormationState withThreats(List<Threat> all) {
        return new FormationState(heroes, monsters, List.copyOf(all), nerve, stepped, fights);
    }

    FormationState withoutThreatOf(int monster) {
        return withThreats(
                threats.stream().filter(threat -> threat.monster() != monster).toList());
    }

    FormationState withNerve(int amount) {
        return new FormationState(heroes, monsters, threats, amount, stepped, fights);
    }

    FormationState withStepped(boolean used) {
        return new FormationState(heroes, monsters, threats, nerve, used, fights);
    }

    FormationState withEachUnit(UnaryOperator<Unit> change) {
        return new FormationState(
                heroes.stream().map(change).toList(),
                monsters.stream().map(change).toList(),
                threats,
                nerve,
                stepped,
                fights);
    }
}
