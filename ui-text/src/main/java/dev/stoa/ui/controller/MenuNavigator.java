package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The submenus that the player has opened, and the cursor in each. It finds its place again after a turn. */
public final class MenuNavigator {
    private final List<Level> levels = new ArrayList<>();

    public MenuNavigator(TurnState turn) {
        restart(turn);
    }

    /** Opens a turn's menu as if nobody had been in it. */
    void restart(TurnState turn) {
        levels.clear();
        levels.add(new Level(turn.menuTitle(), turn.choices()));
    }

    /** The name of the open menu. */
    public String title() {
        return open().title;
    }

    /** The items of the open menu. */
    public List<MenuChoice> choices() {
        return open().choices;
    }

    public int cursor() {
        return open().cursor;
    }

    public void point(int index) {
        open().cursor = index;
    }

    public void pointAtFirstEnabled() {
        point(open().firstEnabled());
    }

    /** Opens the submenus that lead to an action's item, if it has one, and points at it. */
    void pointAt(Action action) {
        while (depth() > 0) {
            back();
        }
        for (int index = indexOf(action); index >= 0; index = indexOf(action)) {
            point(index);
            if (!choices().get(index).opensSubmenu()
                    || choices().get(index).item().isAimed()) {
                return;
            }
            enter();
        }
    }

    private int indexOf(Action action) {
        return IntStream.range(0, choices().size())
                .filter(i -> choices().get(i).leadsTo(action))
                .findFirst()
                .orElse(-1);
    }

    public Optional<MenuChoice> pointed() {
        return open().pointed();
    }

    /** The place in the open menu of the item with a key, or -1. */
    public int indexOn(char key) {
        for (int i = 0; i < choices().size(); i++) {
            if (choices().get(i).key().equals(Optional.of(key))) {
                return i;
            }
        }
        return -1;
    }

    /** How many submenus are open. */
    public int depth() {
        return levels.size() - 1;
    }

    /** Opens the submenu under the cursor. */
    public void enter() {
        MenuChoice submenu = pointed().orElseThrow();
        levels.add(new Level(submenu.label(), submenu.children()));
    }

    public void back() {
        levels.remove(depth());
    }

    /**
     * Moves on to the menu that a turn has left.
     *
     * @param stay whether the chosen item asked for its menu to stay open
     */
    public void follow(TurnState turn, boolean stay) {
        while (!stay && depth() > 0 && !levels.get(depth() - 1).pointsAtLastingSubmenu()) {
            back();
        }
        List<Level> before = List.copyOf(levels);
        restart(turn);
        boolean sameMenu = before.get(0).title.equals(title());
        for (int i = 0; i < before.size(); i++) {
            Level old = before.get(i);
            boolean wasLast = i == before.size() - 1;
            int same = open().indexOfSameLabel(old);
            if (!sameMenu && i == 0 && (wasLast || same < 0)) {
                return;
            }
            point(same >= 0 ? same : Math.max(0, Math.min(old.cursor, choices().size() - 1)));
            boolean sameSubmenu = same >= 0 || old.choices.size() == choices().size();
            if (wasLast || !sameSubmenu || !open().pointsAtUsableSubmenu()) {
                return;
            }
            enter();
        }
    }

    private Level open() {
        return levels.get(depth());
    }

    private static final class Level {
        private final String title;
        private final List<MenuChoice> choices;
        private int cursor;

        Level(String title, List<MenuChoice> choices) {
            this.title = title;
            this.choices = choices;
            this.cursor = firstEnabled();
        }

        int firstEnabled() {
            return IntStream.range(0, choices.size())
                    .filter(i -> choices.get(i).refusal().isEmpty())
                    .findFirst()
                    .orElse(0);
        }

        Optional<MenuChoice> pointed() {
            return choices.isEmpty() ? Optional.empty() : Optional.of(choices.get(cursor));
        }

        boolean pointsAtLastingSubmenu() {
            return pointed().filter(choice -> choice.item().staysOpen()).isPresent();
        }

        boolean pointsAtUsableSubmenu() {
            return pointed()
                    .filter(choice -> choice.opensSubmenu() && choice.refusal().isEmpty())
                    .isPresent();
        }

        /** The nearest item with the label that another level's cursor is on, or -1. */
        int indexOfSameLabel(Level other) {
            Optional<String> label = other.pointed().map(MenuChoice::label);
            return IntStream.range(0, choices.size())
                    .filter(i -> label.equals(Optional.of(choices.get(i).label())))
                    .boxed()
                    .min(Comparator.comparing(i -> Math.abs(i - other.cursor)))
                    .orElse(-1);
        }
    }
}
