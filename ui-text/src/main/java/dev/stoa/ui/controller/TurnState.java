package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.SeatView;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.ui.canvas.Surface;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a game shows and offers between two turns. It is read once, so that drawing never calls the mode.
 *
 * @param id names this turn in a move that answers it
 * @param viewer whose scene it is, in a game of several seats
 * @param waitingFor the seat to move, if it is a bot's or another session's
 * @param onlyBots whether no person has a seat
 * @param match who has the seats, if the game is on a server
 * @param part what the player is aiming or choosing, if this is only that {@linkplain #narrowedTo part} of the turn
 */
public record TurnState(
        long id,
        Scene scene,
        Surface surface,
        List<Action> actions,
        List<MenuChoice> choices,
        Optional<Outcome> outcome,
        Optional<Seat> viewer,
        Optional<Seat> waitingFor,
        boolean onlyBots,
        Optional<MatchListing> match,
        Optional<String> part) {
    /** What the arrows and Enter do in full screen, and so which choices plain mode lists. */
    public enum InputMode {
        MENU,
        WALKING,
        /** A cursor on a board or on cards. */
        PICKING,
        RUNNING,
        /** Nothing, until another seat has moved. */
        WAITING
    }

    static TurnState of(MatchSession session, SeatView view) {
        Scene scene = view.scene();
        Surface surface = new Surface(scene);
        List<Action> actions = view.actions().stream().map(surface::place).toList();
        boolean watching = view.waitingFor().isPresent()
                || (session.isRecording() && scene.autoAction().isPresent());
        return new TurnState(
                view.turnId(),
                scene,
                surface,
                actions,
                watching ? List.of() : choices(scene, surface, actions),
                view.outcome(),
                view.viewer().filter(any -> session.seats().size() > 1),
                view.waitingFor(),
                view.waitingFor().isPresent()
                        && session.seats().stream().noneMatch(Seat::isHuman)
                        && !session.isShared(),
                session.room().map(room -> room.view().match()),
                Optional.empty());
    }

    /** The same turn with other actions in place of the game's, such as the targets to aim at. They must be {@linkplain Surface#place placed}. */
    TurnState narrowedTo(String title, List<Action> offered, List<MenuItem> items) {
        Scene still = Scene.of(scene.title(), scene.body())
                .withMenu(new Menu(title, items))
                .withPagesOf(scene);
        return new TurnState(
                id,
                still,
                surface,
                offered,
                choices(still, surface, offered),
                outcome,
                viewer,
                waitingFor,
                onlyBots,
                match,
                Optional.of(title));
    }

    /** The scene's menu, then any action that neither it, an arrow, the board's cursor nor the clock would reach. */
    private static List<MenuChoice> choices(Scene scene, Surface surface, List<Action> actions) {
        Map<String, Action> byId = new LinkedHashMap<>();
        actions.forEach(action -> byId.put(action.id(), action));
        List<MenuItem> items = scene.menu().map(Menu::items).orElse(List.of());
        List<MenuChoice> choices = new ArrayList<>();
        items.forEach(item -> choices.add(MenuChoice.of(item, byId)));
        removeListed(items, byId);
        scene.autoAction().ifPresent(byId::remove);
        boolean hasCursor = hasCursor(scene, actions);
        List<MenuItem> diagonals = new ArrayList<>();
        for (Action action : byId.values()) {
            if (!action.diagonal().isEmpty()) {
                diagonals.add(MenuItem.action(action.label(), action.id()));
            } else if (action.arrow().isEmpty() && !(hasCursor && surface.holds(action))) {
                choices.add(MenuChoice.of(action));
            }
        }
        if (!diagonals.isEmpty()) { // Not every keyboard has keys for them.
            choices.add(MenuChoice.of(MenuItem.submenu("Step diagonally", diagonals), byId));
        }
        return choices;
    }

    private static boolean hasCursor(Scene scene, List<Action> actions) {
        return scene.autoAction().isEmpty() && !walks(actions);
    }

    private static boolean walks(List<Action> actions) {
        return actions.stream().anyMatch(action -> !arrowsOf(action).isEmpty());
    }

    static List<Arrow> arrowsOf(Action action) {
        return action.arrow().map(List::of).orElse(action.diagonal());
    }

    public boolean stepsDiagonally() {
        return actions.stream().anyMatch(action -> !action.diagonal().isEmpty());
    }

    private static void removeListed(List<MenuItem> items, Map<String, Action> actions) {
        for (MenuItem item : items) {
            item.actionId().ifPresent(actions::remove);
            removeListed(item.children(), actions);
        }
    }

    public String menuTitle() {
        return scene.menu()
                .filter(any -> hasBegun())
                .map(Menu::title)
                .or(this::toMove)
                .orElse("Actions");
    }

    /** Such as {@code Black to move}, in a game of several seats. */
    public Optional<String> toMove() {
        return waitingFor
                .or(() -> viewer)
                .map(seat -> hasBegun() ? SharedText.capitalised(seat.name()) + " to move" : "Seats are open");
    }

    private boolean hasBegun() {
        return match.map(MatchListing::hasBegun).orElse(true);
    }

    /** Says whose move the player waits for, if anybody's. */
    public Optional<String> waitingText() {
        return waitingFor.map(seat ->
                match.map(listing -> RoomText.waitingFor(seat, listing)).orElseGet(() -> SharedText.waitingFor(seat)));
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
        Set<String> notInMenu = new HashSet<>();
        for (Action action : actions) {
            if (action.enabled() && surface.holds(action)) {
                notInMenu.add(action.id());
            }
        }
        removeOffered(choices, notInMenu);
        return !notInMenu.isEmpty() && hasCursor(scene, actions) ? InputMode.PICKING : InputMode.MENU;
    }

    private static void removeOffered(List<MenuChoice> choices, Set<String> actionIds) {
        for (int i = 0; i < choices.size() && !actionIds.isEmpty(); i++) {
            choices.get(i).action().ifPresent(action -> actionIds.remove(action.id()));
            removeOffered(choices.get(i).children(), actionIds);
        }
    }

    /** The menu's first enabled choice, if it takes text and asks nothing first, so that the player can just type. */
    public Optional<Action> typedByDefault() {
        return firstChoice().filter(action -> action.input().isPresent());
    }

    /** The same for a selection, which the player can begin at once. */
    Optional<Action> selectedByDefault() {
        return firstChoice().filter(action -> action.selection().isPresent());
    }

    private Optional<Action> firstChoice() {
        return choices.stream()
                .filter(choice -> choice.refusal().isEmpty())
                .findFirst()
                .flatMap(MenuChoice::action)
                .filter(action -> action.question().isEmpty() && inputMode() == InputMode.MENU);
    }

    Optional<Action> actionOn(List<Arrow> arrows) {
        return find(action -> !arrows.isEmpty() && arrowsOf(action).equals(arrows));
    }

    Optional<Action> actionOn(char key) {
        return find(action -> action.key().equals(Optional.of(key)));
    }

    public Optional<Action> actionNamed(String id) {
        return find(action -> action.id().equals(id));
    }

    /** The action for which a line is {@code ID:TEXT} or {@code ID:A,B,C}. */
    public Optional<Action> actionTaking(String line) {
        return find(action -> action.takes(line));
    }

    /** Where actions share a key, an enabled one wins. */
    private Optional<Action> find(Predicate<Action> wanted) {
        return actions.stream().filter(wanted).min(Comparator.comparing(action -> !action.enabled()));
    }
}
