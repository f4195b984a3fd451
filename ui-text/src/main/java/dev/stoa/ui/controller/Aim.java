package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import java.util.List;
import java.util.Optional;

/** An aimed submenu while it is open. Its turn has no steps, so the arrows move a cursor even where they otherwise walk. */
record Aim(TurnState turn, List<MenuChoice> targets) implements TurnPart {
    static Aim of(TurnState whole, MenuChoice submenu) {
        List<Action> actions = submenu.children().stream()
                .flatMap(child -> child.action().stream())
                .toList();
        return new Aim(whole.narrowedTo(submenu.label(), actions, List.of()), submenu.children());
    }

    /** The first target that can be hit, so that a mode can put the likeliest first. */
    @Override
    public Optional<Action> origin() {
        return turn.actions().stream()
                .filter(action -> action.enabled() && action.cell().isPresent())
                .findFirst();
    }

    /** The item of one of some actions. */
    Optional<MenuChoice> itemOf(List<Action> actions) {
        return targets.stream()
                .filter(target -> actions.stream().anyMatch(target::leadsTo))
                .findFirst();
    }
}
