package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import java.util.List;
import java.util.Optional;

/** An aimed submenu while it is open. The turn is narrowed to its actions, so that the arrows move a cursor even where they otherwise walk. */
public final class AimController {
    private final GameController game;
    private List<MenuChoice> targets = List.of();

    AimController(GameController game) {
        this.game = game;
    }

    /** The cursor starts on the first target, so a mode can put the likeliest first. */
    void begin(MenuChoice submenu) {
        List<Action> actions = submenu.children().stream()
                .flatMap(child -> child.action().stream())
                .toList();
        game.narrowTo(submenu.label(), actions, List.of());
        targets = submenu.children();
        actions.stream().filter(Action::enabled).findFirst().ifPresent(first -> game.cursor()
                .point(BoardCursor.startOf(first)));
    }

    void reset() {
        targets = List.of();
    }

    /** Any of the actions, by which the submenu can be found again. */
    Optional<Action> anyAction() {
        return targets.stream().flatMap(target -> target.action().stream()).findFirst();
    }

    /** The item of the action under the cursor. */
    public Optional<MenuChoice> pointed() {
        return targets.stream()
                .filter(target -> game.cursor().cell().map(game.cursor()::endingAt).orElse(List.of()).stream()
                        .anyMatch(target::leadsTo))
                .findFirst();
    }
}
