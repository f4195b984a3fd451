package dev.stoa.api.contract;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * One seeded game, played three times in step: a copy that is watched, a twin that nobody looks at or listens to, and
 * a copy that is restored afresh for each turn.
 */
final class Trial {
    private static final String UNKNOWN_ACTION = "no-such-action";

    private final WiredMode mode;
    private final long seed;
    private final String botName;
    private final Dice choices;
    private final List<String> taken = new ArrayList<>();
    private final Consumer<String> progress;
    private String doing = "";

    Trial(WiredMode mode, long seed, String botName, Consumer<String> progress) {
        this.progress = progress;
        this.mode = mode;
        this.seed = seed;
        this.botName = botName;
        this.choices = Dice.seeded(seed).stream("contract");
    }

    void play(int turns) {
        try {
            begin("Starting a game");
            Copy watched = Copy.start(mode, seed);
            Copy twin = Copy.start(mode, seed);
            List<String> metricNames = List.copyOf(Metrics.of(watched.game()).keySet());
            boolean goesOn = true;
            while (goesOn && taken.size() < turns) {
                goesOn = turn(watched, twin, metricNames);
            }
        } catch (RuntimeException | StackOverflowError e) {
            throw new ContractViolation(doing + " threw " + e + ".", seed, taken, e);
        }
    }

    private boolean turn(Copy watched, Copy twin, List<String> metricNames) {
        begin("Taking a snapshot");
        Copy.State before = watched.state();
        require(
                before.equals(twin.state()),
                "The same seed and actions gave different games. Use no chance but Dice and no static state, and play"
                        + " the same whether or not the log is read.");

        begin("Looking at the game");
        Copy.Sight sight = watched.sight();
        require(before.equals(watched.state()), "Looking changed the game or rolled its dice; only apply may.");
        require(List.copyOf(sight.metrics().keySet()).equals(metricNames), "The names of the metrics changed.");

        begin("Restoring a snapshot");
        Copy restored = Copy.restore(mode, before);
        require(
                before.equals(restored.state()) && sight.equals(restored.sight()),
                "A restored game differs from the saved one; is all its state in the snapshot?");
        if (sight.outcome().isPresent()) {
            return false;
        }

        checkOffer(sight.actions(), watched.game().view());
        checkRefusals(watched, sight.actions(), before);
        String chosen = choose(watched, sight.actions(), before);

        begin("The enabled action '" + chosen + "'");
        List<String> messages = watched.apply(chosen);
        twin.game().apply(chosen, Log.silent());
        taken.add(chosen);
        begin("A restored game");
        Copy.State after = watched.state();
        // If the twin differs too, the next turn blames the seed, which is the likelier cause.
        require(
                (messages.equals(restored.apply(chosen)) && after.equals(restored.state()))
                        || !after.equals(twin.state()),
                "A restored game went on differently; is all its state in the snapshot?");
        return true;
    }

    private void checkOffer(List<Action> actions, Scene scene) {
        Set<String> ids = new HashSet<>();
        for (Action action : actions) {
            require(ids.add(action.id()), "Two actions have the id '" + action.id() + "'.");
        }
        require(actions.stream().anyMatch(Action::enabled), "The game is not over, but no action is enabled.");
        scene.autoAction().ifPresent(id -> requireOffered(id, ids));
        scene.menu().ifPresent(menu -> checkMenu(menu.items(), ids));
    }

    private void checkMenu(List<MenuItem> items, Set<String> ids) {
        for (MenuItem item : items) {
            item.actionId().ifPresent(id -> requireOffered(id, ids));
            checkMenu(item.children(), ids);
        }
    }

    private void requireOffered(String id, Set<String> ids) {
        require(ids.contains(id), "The scene names the action '" + id + "', which the game does not list.");
    }

    private void checkRefusals(Copy watched, List<Action> actions, Copy.State before) {
        List<Action> disabled =
                actions.stream().filter(action -> !action.enabled()).toList();
        if (!disabled.isEmpty()) {
            checkRefused(watched, "The disabled action", choices.pick(disabled).id(), before);
        }
        checkRefused(watched, "The unknown action", UNKNOWN_ACTION, before);
    }

    private void checkRefused(Copy watched, String kind, String id, Copy.State before) {
        begin(kind + " '" + id + "'");
        boolean refused = false;
        try {
            watched.apply(id);
        } catch (RefusedException e) {
            refused = true;
        }
        require(before.equals(watched.state()), doing + " changed the game; call Action.require first in apply.");
        require(refused, doing + " was not refused; call Action.require first in apply.");
    }

    private String choose(Copy watched, List<Action> actions, Copy.State before) {
        begin("The bot '" + botName + "'");
        String chosen = mode.bots().named(botName).orElseThrow().choose(watched.game(), choices);
        require(before.equals(watched.state()), doing + " changed the game while choosing.");
        require(
                actions.stream()
                        .anyMatch(action -> action.enabled() && action.id().equals(chosen)),
                doing + " chose '" + chosen + "', which is not enabled.");
        return chosen;
    }

    private void begin(String step) {
        doing = step;
        progress.accept(step + ", at turn " + taken.size() + " of seed " + seed);
    }

    private void require(boolean kept, String problem) {
        if (!kept) {
            throw new ContractViolation(problem, seed, taken, null);
        }
    }
}
