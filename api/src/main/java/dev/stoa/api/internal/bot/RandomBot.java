package dev.stoa.api.internal.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import java.util.List;

/** Picks evenly among the actions that are open to bots, and then a sample of text or a selection, if the action takes one. */
public final class RandomBot implements Bot {
    @Override
    public String choose(Game game, Dice dice) {
        List<Action> actions = game.actions();
        if (actions.size() == 1 && actions.get(0).openToBots()) {
            return idOf(actions.get(0), dice);
        }
        List<Action> open = allOpen(actions)
                ? actions
                : actions.stream().filter(Action::openToBots).toList();
        if (open.isEmpty()) {
            throw new IllegalStateException("The game is not over, but no action is open to a bot.");
        }
        return idOf(dice.pick(open), dice);
    }

    /** Completes an action at random. */
    public static String idOf(Action action, Dice dice) {
        if (action.selection().isPresent()) {
            return action.idWith(Subsets.random(action.selection().get(), dice));
        }
        return action.input().isEmpty()
                ? action.id()
                : action.idWith(dice.pick(action.input().get().samples()));
    }

    /** For a simple game, a stream at each turn would be a quarter of a simulation's time. */
    private static boolean allOpen(List<Action> actions) {
        for (Action action : actions) {
            if (!action.openToBots()) {
                return false;
            }
        }
        return true;
    }
}
