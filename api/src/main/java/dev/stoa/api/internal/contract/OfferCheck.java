package dev.stoa.api.internal.contract;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Card;
import dev.stoa.api.view.CardRow;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks that the actions of one turn can be told apart, and agree with the scene that shows them. */
record OfferCheck(TrialLog trial, List<Action> actions) {
    void check(Copy.ShownScene picture) {
        Map<String, Action> byId = new HashMap<>();
        Scene scene = Scene.of(picture.title(), picture.body());
        for (Action action : actions) {
            trial.require(byId.put(action.id(), action) == null, "Two actions have the id '" + action.id() + "'.");
            if (action.input().isPresent() || action.selection().isPresent()) {
                checkArgument(action);
            }
        }
        trial.require(actions.stream().anyMatch(Action::enabled), "The game is not over, but no action is enabled.");
        trial.require(
                actions.stream().anyMatch(Action::openToBots),
                "The game is not over, but every enabled action is for people only.");
        picture.autoAction().ifPresent(id -> requireOffered(id, byId));
        picture.waitAction().ifPresent(id -> requireOffered(id, byId));
        picture.menu().ifPresent(menu -> checkMenu(menu.items(), byId));
        checkPlaces(scene);
    }

    private void checkArgument(Action action) {
        for (Action other : actions) {
            trial.require(
                    !action.takes(other.id()),
                    "The id '" + other.id() + "' reads as a " + (action.input().isPresent() ? "text" : "selection")
                            + " for the action '" + action.id() + "'; rename one.");
        }
        action.selection()
                .filter(any -> action.enabled())
                .ifPresent(selection -> trial.require(
                        selection.enabledIds().size() >= selection.least(),
                        "The action '" + action.id() + "' has the player choose " + selection.howMany() + " of only "
                                + selection.enabledIds().size() + "; disable it."));
    }

    private void checkMenu(List<MenuItem> items, Map<String, Action> byId) {
        for (MenuItem item : items) {
            item.actionId().ifPresent(id -> requireOffered(id, byId));
            checkMenu(item.children(), byId);
            trial.require(
                    !item.isAimed()
                            || item.children().stream().allMatch(child -> child.actionId()
                                    .map(byId::get)
                                    .flatMap(Action::cell)
                                    .isPresent()),
                    "The submenu '" + item.label()
                            + "' is aimed, so each of its items needs an action that stands on a cell.");
        }
    }

    private void requireOffered(String id, Map<String, Action> byId) {
        trial.require(byId.containsKey(id), "The scene names the action '" + id + "', which the game does not list.");
    }

    private void checkPlaces(Scene scene) {
        Optional<Board> board = scene.findView(Board.class);
        // The choices of a FirstFit may each have the same card.
        Map<String, Set<Card>> cards = scene.findViews(CardRow.class).stream()
                .flatMap(row -> row.cards().stream())
                .filter(card -> !card.id().isEmpty())
                .collect(Collectors.groupingBy(Card::id, Collectors.toSet()));
        Stream<Action> things = actions.stream()
                .flatMap(action -> action.selection().stream())
                .flatMap(selection -> selection.items().stream());
        Stream.concat(actions.stream(), things).forEach(action -> {
            board.ifPresent(first -> trial.require(
                    Stream.concat(action.origin().stream(), action.cell().stream())
                            .allMatch(first::contains),
                    "The action '" + action.id() + "' stands off the scene's first board."));
            for (String card : action.cards()) {
                trial.require(
                        cards.containsKey(card),
                        "The action '" + action.id() + "' stands on the card '" + card
                                + "', which the seat's scene does not show.");
                trial.require(
                        cards.getOrDefault(card, Set.of()).stream()
                                        .map(Card::name)
                                        .distinct()
                                        .count()
                                == 1,
                        "Different cards of the scene have the id '" + card + "'.");
            }
        });
    }
}
