package dev.stoa.api.internal.bot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A move in a {@link SearchTree}, and what the playouts through it have come to. */
final class SearchNode {
    record Move(int seat, String id) {}

    final Move move;
    final Map<Move, SearchNode> children = new HashMap<>();

    /** How often the move could have been chosen; secrets and chance may rule it out in a playout. */
    int offers = 1;

    int visits;
    int ends;
    double payoffs;

    /** Whether the position after the move is the same in every playout. Only then can anything be proved of it. */
    boolean certain;

    /** How many moves that position has, if the search tries them all, and otherwise 0. */
    int moveCount;

    /** The payoffs that follow with the best play, once that is proved. */
    List<Long> proved = List.of();

    SearchNode(Move move) {
        this.move = move;
    }
}
