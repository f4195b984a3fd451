package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Amounts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The order in which the heroes act in a round, and how far it has come. Heroes are given by their places in the party. */
final class TurnOrder {
    private static final List<Integer> PLACES =
            IntStream.range(0, Amounts.MOST_IN_A_SIDE).boxed().toList();

    private final List<Integer> usual;
    private final List<Integer> heroes;
    private int position;
    private boolean extraTurnSpent;
    private boolean extraTurnDue;
    private boolean heroToMove;
    private boolean heroesHaveMoved;

    TurnOrder(int size) {
        usual = PLACES.subList(0, size);
        heroes = new ArrayList<>(usual);
    }

    int current() {
        return heroes.get(position);
    }

    int heroAt(int place) {
        return heroes.get(place);
    }

    void giveTurnTo(int place) {
        position = place;
        resume();
    }

    /** Gives the turn to the hero at the present position. */
    void resume() {
        heroToMove = true;
    }

    void giveTurnToMonsters() {
        heroToMove = false;
        heroesHaveMoved = true;
    }

    /** Whether the round has come to the monsters' turn. No save falls there. */
    boolean heroesHaveMoved() {
        return heroesHaveMoved;
    }

    boolean mayGainTurn() {
        return heroToMove && !extraTurnSpent;
    }

    /** Those who act after the current hero. */
    List<Integer> waiting() {
        return List.copyOf(heroes.subList(position + 1, heroes.size()));
    }

    /** One who waits acts now, and keeps that place in later rounds. */
    void bringForward(int hero) {
        heroes.remove(Integer.valueOf(hero));
        heroes.add(position, hero);
    }

    boolean extraTurnSpent() {
        return extraTurnSpent;
    }

    void grantExtraTurn() {
        extraTurnSpent = true;
        extraTurnDue = true;
    }

    /** The position from which the round goes on once a hero has acted. */
    int afterTurn() {
        int next = extraTurnDue ? position : position + 1;
        extraTurnDue = false;
        return next;
    }

    void nextRound() {
        extraTurnSpent = false;
        heroesHaveMoved = false;
    }

    /** Empty while the order is the party's. */
    List<Integer> saved() {
        for (int place = 0; place < heroes.size(); place++) {
            if (heroes.get(place) != place) {
                return List.copyOf(heroes);
            }
        }
        return List.of();
    }

    void restore(List<Integer> order, int current, boolean spent) {
        if (!order.isEmpty() && !order.stream().sorted().toList().equals(usual)) {
            throw new IllegalArgumentException("The order of the fight does not fit the party.");
        }
        Collections.copy(heroes, order);
        position = heroes.indexOf(current);
        extraTurnSpent = spent;
    }
}
