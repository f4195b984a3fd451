package dev.stoa.rpg.combat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The order in which the heroes act in a round, and how far it has come. Heroes are given by their places in the party. */
final class TurnOrder {
    private final List<Integer> usual;
    private final List<Integer> heroes;
    private int position;
    private boolean extraTurnSpent;
    private boolean extraTurnDue;

    TurnOrder(int size) {
        usual = IntStream.range(0, size).boxed().toList();
        heroes = new ArrayList<>(usual);
    }

    int current() {
        return heroes.get(position);
    }

    int heroAt(int place) {
        return heroes.get(place);
    }

    void moveTo(int place) {
        position = place;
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
    }

    /** Empty while the order is the party's. */
    List<Integer> saved() {
        return heroes.equals(usual) ? List.of() : List.copyOf(heroes);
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
