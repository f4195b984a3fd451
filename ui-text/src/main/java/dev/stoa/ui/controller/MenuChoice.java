package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.MenuItem;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A menu item joined with the action that it names.
 *
 * @param refusal why it cannot be chosen, if it cannot
 */
public record MenuChoice(
        MenuItem item,
        Optional<Action> action,
        Optional<Character> key,
        Optional<String> refusal,
        List<MenuChoice> children) {

    static MenuChoice of(MenuItem item, Map<String, Action> actions) {
        Optional<Action> action = item.actionId().map(actions::get);
        Optional<String> refusal = item.disabledReason().or(() -> action.flatMap(Action::disabledReason));
        if (refusal.isEmpty() && action.isEmpty()) {
            if (item.actionId().isPresent()) {
                refusal = Optional.of("not possible now");
            } else if (item.children().isEmpty() && item.detail().isEmpty()) {
                refusal = Optional.of("nothing to choose");
            }
        }
        List<MenuChoice> children =
                item.children().stream().map(child -> of(child, actions)).toList();
        return new MenuChoice(item, action, item.key().or(() -> action.flatMap(Action::key)), refusal, children);
    }

    /** Offers an action that has no item. */
    public static MenuChoice of(Action action) {
        MenuItem item = MenuItem.action(action.label(), action.id());
        return new MenuChoice(item, Optional.of(action), action.key(), action.disabledReason(), List.of());
    }

    public String label() {
        return item.label();
    }

    public boolean opensSubmenu() {
        return !children.isEmpty();
    }

    /** The aimed submenu that has an action, at any depth. */
    static Optional<MenuChoice> aimedAt(Action action, List<MenuChoice> choices) {
        return choices.stream()
                .filter(choice -> choice.leadsTo(action))
                .findFirst()
                .flatMap(choice -> choice.item.isAimed() ? Optional.of(choice) : aimedAt(action, choice.children));
    }

    boolean leadsTo(Action wanted) {
        return action.map(Action::id).equals(Optional.of(wanted.id()))
                || children.stream().anyMatch(child -> child.leadsTo(wanted));
    }
}
