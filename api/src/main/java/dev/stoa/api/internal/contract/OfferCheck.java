package dev.stoa.api.internal.contract;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Checks that the actions of one turn can be told apart, and agree with the scene that shows them. */
record OfferCheck(TrialLog trial, List<Action> actions) {
    void check(Copy.Picture scene) {
        Set<String> ids = new HashSet<>();
        for (Action action : actions) {
            trial.require(ids.add(action.id()), "Two actions have the id '" + action.id() + "'.");
            action.input().ifPresent(input -> checkTextId(action));
        }
        trial.require(actions.stream().anyMatch(Action::enabled), "The game is not over, but no action is enabled.");
        scene.autoAction().ifPresent(id -> requireOffered(id, ids));
        scene.menu().ifPresent(menu -> checkMenu(menu.items(), ids));
        Scene.of(scene.title(), scene.body()).findView(Board.class).ifPresent(this::checkCells);
    }

    private void checkTextId(Action typed) {
        for (Action other : actions) {
            trial.require(
                    !other.id().startsWith(typed.idWith("")),
                    "The id '" + other.id() + "' reads as a text for the action '" + typed.id() + "'; rename one.");
        }
    }

    private void checkMenu(List<MenuItem> items, Set<String> ids) {
        for (MenuItem item : items) {
            item.actionId().ifPresent(id -> requireOffered(id, ids));
            checkMenu(item.children(), ids);
        }
    }

    private void requireOffered(String id, Set<String> ids) {
        trial.require(ids.contains(id), "The scene names the action '" + id + "', which the game does not list.");
    }

    private void checkCells(Board board) {
        for (Action action : actions) {
            trial.require(
                    Stream.concat(action.origin().stream(), action.cell().stream())
                            .allMatch(board::contains),
                    "The action '" + action.id() + "' stands off the scene's first board.");
        }
    }
}
