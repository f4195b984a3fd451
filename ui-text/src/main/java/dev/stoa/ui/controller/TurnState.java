package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.SeatView;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What a game shows and offers between two turns. It is read once, so that drawing never calls the mode.
 *
 * @param id names this turn in a move that answers it
 * @param viewer whose scene it is, in a game of several seats
 * @param waitingFor the seat to move, if it is a bot's or another session's
 * @param onlyBots whether no person has a seat
 */
public record TurnState(
        long id,
        Scene scene,
        List<Action> actions,
        List<MenuChoice> choices,
        Optional<Outcome> outcome,
        Optional<Seat> viewer,
        Optional<Seat> waitingFor,
        boolean onlyBots) {
    /** What the arrows and Enter do in full screen, and so which choices plain mode lists. */
    public enum InputMode {
        MENU,
        WALKING,
        /** A cursor on a board. */
        PICKING,
        RUNNING,
        /** Nothing, until another seat has moved. */
        WAITING
    }

    static TurnState of(MatchSession session, SeatView view) {
        Scene scene = view.scene();
        boolean watching = view.waitingFor().isPresent()
                || (session.isRecording() && scene.autoAction().isPresent());
        return new TurnState(
                view.turnId(),
                scene,
                view.actions(),
                watching ? List.of() : choices(scene, view.actions()),
                view.outcome(),
                view.viewer().filter(any -> session.seats().size() > 1),
                view.waitingFor(),
                view.waitingFor().isPresent() && session.seats().stream().noneMatch(Seat::isHuman));
    }

    /** The scene's menu, then any action that neither it, an arrow, the board's cursor nor the clock would reach. */
    private static List<MenuChoice> choices(Scene scene, List<Action> actions) {
        Map<String, Action> byId = new LinkedHashMap<>();
        actions.forEach(action -> byId.put(action.id(), action));
        List<MenuItem> items = scene.menu().map(Menu::items).orElse(List.of());
        List<MenuChoice> choices = new ArrayList<>();
        items.forEach(item -> choices.add(MenuChoice.of(item, byId)));
        removeListed(items, byId);
        scene.autoAction().ifPresent(byId::remove);
        boolean onCells = hasCursor(scene, actions);
        byId.values().stream()
                .filter(action ->
                        action.arrow().isEmpty() && !(onCells && action.cell().isPresent()))
                .forEach(action -> choices.add(MenuChoice.of(action)));
        return choices;
    }

    private static boolean hasCursor(Scene scene, List<Action> actions) {
        return scene.autoAction().isEmpty()
                && !walks(actions)
                && surfaceOf(scene).isPresent();
    }

    private static boolean walks(List<Action> actions) {
        return actions.stream().anyMatch(action -> action.arrow().isPresent());
    }

    private static Optional<View> surfaceOf(Scene scene) {
        return scene.findView(Board.class).map(View.class::cast).or(() -> scene.findView(Grid.class));
    }

    private static void removeListed(List<MenuItem> items, Map<String, Action> actions) {
        for (MenuItem item : items) {
            item.actionId().ifPresent(actions::remove);
            removeListed(item.children(), actions);
        }
    }

    /** The board or grid on whose cells actions stand. */
    public Optional<View> surface() {
        return surfaceOf(scene);
    }

    public String menuTitle() {
        return scene.menu().map(Menu::title).or(this::toMove).orElse("Actions");
    }

    /** Such as {@code Black to move}, in a game of several seats. */
    public Optional<String> toMove() {
        return waitingFor.or(() -> viewer).map(seat -> SharedText.capitalised(seat.name()) + " to move");
    }

    public boolean runsByItself() {
        return waitingFor.isPresent() ? onlyBots : scene.autoAction().isPresent();
    }

    public InputMode inputMode() {
        if (runsByItself()) {
            return InputMode.RUNNING;
        }
        if (waitingFor.isPresent()) {
            return InputMode.WAITING;
        }
        if (walks(actions)) {
            return InputMode.WALKING;
        }
        // Cells that all have items are picked through the menu.
        boolean picks = actions.stream()
                .anyMatch(action -> action.enabled()
                        && action.cell().isPresent()
                        && choices.stream().noneMatch(choice -> choice.leadsTo(action)));
        return picks && hasCursor(scene, actions) ? InputMode.PICKING : InputMode.MENU;
    }

    /** The menu's first enabled choice, if it takes text and asks nothing first, so that the player can just type. */
    public Optional<Action> typedByDefault() {
        return choices.stream()
                .filter(choice ->
                        inputMode() == InputMode.MENU && choice.refusal().isEmpty())
                .findFirst()
                .flatMap(MenuChoice::action)
                .filter(action ->
                        action.input().isPresent() && action.question().isEmpty());
    }

    Optional<Action> actionOn(Arrow arrow) {
        return find(action -> action.arrow().equals(Optional.of(arrow)));
    }

    Optional<Action> actionOn(char key) {
        return find(action -> action.key().equals(Optional.of(key)));
    }

    public Optional<Action> actionNamed(String id) {
        return find(action -> action.id().equals(id));
    }

    /** The action for which a line is {@code ID:TEXT}. */
    public Optional<Action> actionTaking(String line) {
        return find(action -> action.input().isPresent() && line.startsWith(action.idWith("")));
    }

    Optional<Page> pageOn(char key) {
        return scene.pages().stream().filter(page -> page.key() == key).findFirst();
    }

    /** Where actions share a key, an enabled one wins. */
    private Optional<Action> find(Predicate<Action> wanted) {
        return actions.stream().filter(wanted).min(Comparator.comparing(action -> !action.enabled()));
    }
}
