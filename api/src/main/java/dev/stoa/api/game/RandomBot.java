package dev.stoa.api.game;

import dev.stoa.api.dice.Dice;
import java.util.List;

/** Picks evenly among the enabled actions. */
final class RandomBot implements Bot {
    @Override
    public String choose(Game game, Dice dice) {
        List<Action> actions = game.actions();
        if (actions.size() == 1 && actions.get(0).enabled()) {
            return actions.get(0).id();
        }
        List<Action> enabled = allEnabled(actions)
                ? actions
                : actions.stream().filter(Action::enabled).toList();
        if (enabled.isEmpty()) {
            throw new IllegalStateException("The game is not over, but no action is enabled.");
        }
        return dice.pick(enabled).id();
    }

    /** For a simple game, a stream at each turn would be a quarter of a simulation's time. */
    private static boolean allEnabled(List<Action> actions) {
        for (Action action : actions) {
            if (!action.enabled()) {
                return false;
            }
        }
        return true;
    }
}
