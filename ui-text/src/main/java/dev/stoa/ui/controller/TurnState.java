package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.Session;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** What a game shows and offers between two turns. It is read once, so that drawing never calls the mode. */
public record TurnState(Scene scene, List<Action> actions, List<MenuChoice> choices, Optional<Outcome> outcome) {

    /** What has the arrows and Enter, or an empty line. */
    public enum InputMode {
        MENU,
        WALKING,
        RUNNING
    }

    static TurnState of(Session session) {
        Scene scene = session.scene();
        List<Action> actions = session.actions();
        boolean recording = session.isRecording() && scene.autoAction().isPresent();
        return new TurnState(scene, actions, recording ? List.of() : choices(scene, actions), session.outcome());
    }

    /** The scene's menu, then any action that neither it, an arrow nor the clock would reach. */
    private static List<MenuChoice> choices(Scene scene, List<Action> actions) {
        Map<String, Action> byId = new LinkedHashMap<>();
        actions.forEach(action -> byId.put(action.id(), action));
        List<MenuItem> items = scene.menu().map(Menu::items).orElse(List.of());
        List<MenuChoice> choices = new ArrayList<>();
        items.forEach(item -> choices.add(MenuChoice.of(item, byId)));
        strikeOut(items, byId);
        scene.autoAction().ifPresent(byId::remove);
        byId.values().stream()
                .filter(action -> action.arrow().isEmpty())
                .forEach(action -> choices.add(MenuChoice.of(action)));
        return choices;
    }

    private static void strikeOut(List<MenuItem> items, Map<String, Action> actions) {
        for (MenuItem item : items) {
            item.actionId().ifPresent(actions::remove);
            strikeOut(item.children(), actions);
        }
    }

    public String menuTitle() {
        return scene.menu().map(Menu::title).orElse("Actions");
    }

    public boolean runsByItself() {
        return scene.autoAction().isPresent();
    }

    public InputMode inputMode() {
        if (runsByItself()) {
            return InputMode.RUNNING;
        }
        return actions.stream().anyMatch(action -> action.arrow().isPresent()) ? InputMode.WALKING : InputMode.MENU;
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

    Optional<Page> pageOn(char key) {
        return scene.pages().stream().filter(page -> page.key() == key).findFirst();
    }

    /** Where actions share a key, an enabled one wins. */
    private Optional<Action> find(Predicate<Action> wanted) {
        return actions.stream().filter(wanted).min(Comparator.comparing(action -> !action.enabled()));
    }
}
