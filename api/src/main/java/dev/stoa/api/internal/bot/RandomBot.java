package dev.stoa.api.internal.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import java.util.List;

/** Picks evenly among the enabled actions, and among the samples of one that takes text. */
public final class RandomBot implements Bot {
    @Override
    public String choose(Game game, Dice dice) {
        List<Action> actions = game.actions();
        if (actions.size() == 1 && actions.get(0).enabled()) {
            return idOf(actions.get(0), dice);
        }
        List<Action> enabled = allEnabled(actions)
                ? actions
                : actions.stream().filter(Action::enabled).toList();
        if (enabled.isEmpty()) {
            throw new IllegalStateException("The game is not over, but no action is enabled.");
        }
        return idOf(dice.pick(enabled), dice);
    }

    private static String idOf(Action action, Dice dice) {
        return action.input().isEmpty()
                ? action.id()
                : action.idWith(dice.pick(action.input().get().samples()));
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
