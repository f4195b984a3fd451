package dev.stoa.api.contract;

import com.google.inject.Module;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** A game of counting up to 20, which can be given one fault at a time. */
record CountingMode(Fault fault) implements GameMode {
    enum Fault {
        NONE,
        OWN_CHANCE,
        ROLLS_IN_A_MESSAGE,
        ROLLS_IN_A_FRAME,
        VIEW_ROLLS,
        ACTIONS_COUNT,
        TWIN_IDS,
        STUCK,
        ENABLED_THROWS,
        DISABLED_APPLIES,
        IGNORES_UNKNOWN,
        FORGETS_TOTAL,
        FORGETS_STREAK,
        FORGETS_MENU,
        FORGETS_PAGE,
        FORGETS_CLOCK,
        STRAY_MENU_ITEM,
        STRAY_WAIT_ACTION,
        NEW_METRIC,
        BAD_BOT
    }

    record Saved(int total) {}

    @Override
    public ModeInfo info() {
        return ModeInfo.of("count", "Counting", "Count to 20.");
    }

    @Override
    public Module module() {
        AtomicInteger shared = new AtomicInteger();
        return binder -> {
            binder.bind(Bots.class)
                    .toInstance(Bots.of("eager", (game, dice) -> fault == Fault.BAD_BOT ? "cheat" : "roll"));
            binder.bind(Rules.class).toInstance(new Rules() {
                @Override
                public Game start(Dice dice) {
                    return new Counting(fault, dice, shared, 0);
                }

                @Override
                public Game restore(Snapshot saved, Dice dice) {
                    int total = fault == Fault.FORGETS_TOTAL
                            ? 0
                            : saved.as(1, Saved.class).total();
                    return new Counting(fault, dice, shared, total);
                }
            });
        };
    }

    private static final class Counting implements Game {
        private final Fault fault;
        private final Dice dice;
        private final AtomicInteger shared;
        private int total;
        private int streak;
        private boolean begun;

        Counting(Fault fault, Dice dice, AtomicInteger shared, int total) {
            this.fault = fault;
            this.dice = dice;
            this.shared = shared;
            this.total = total;
        }

        @Override
        public List<Action> actions() {
            total += fault == Fault.ACTIONS_COUNT ? 1 : 0;
            Action roll = Action.of("roll", "Roll");
            return List.of(
                    fault == Fault.STUCK && total > 5 ? roll.disabled("stuck") : roll,
                    Action.of(fault == Fault.TWIN_IDS ? "roll" : "cheat", "Cheat")
                            .disabled("not allowed"));
        }

        @Override
        public void apply(String actionId, Log log) {
            if (fault == Fault.IGNORES_UNKNOWN && !List.of("roll", "cheat").contains(actionId)) {
                return;
            }
            if (fault != Fault.DISABLED_APPLIES) {
                Action.require(actions(), actionId);
            }
            if (fault == Fault.ENABLED_THROWS && total > 5) {
                throw new IllegalStateException("too far");
            }
            total += dice.between(1, 3);
            begun = true;
            total += fault == Fault.OWN_CHANCE ? shared.incrementAndGet() : 0;
            total += fault == Fault.FORGETS_STREAK && ++streak == 3 ? 1 : 0;
            log.say(() -> "Now " + (fault == Fault.ROLLS_IN_A_MESSAGE ? dice.below(6) : total));
            log.animate(
                    () -> Scene.of("Rolling", Text.of("" + (fault == Fault.ROLLS_IN_A_FRAME ? dice.below(6) : total))));
        }

        @Override
        public Scene view() {
            Scene scene = Scene.of("Counting", Text.of("" + (fault == Fault.VIEW_ROLLS ? dice.below(6) : total)));
            String id = fault == Fault.STRAY_MENU_ITEM ? "rol" : "roll";
            MenuItem roll =
                    MenuItem.action("Roll", id).withNote(Text.of(begun && fault == Fault.FORGETS_MENU ? "again" : ""));
            return (begun && fault == Fault.FORGETS_CLOCK ? scene.runningBy("roll") : scene)
                    .withWaitAction(fault == Fault.STRAY_WAIT_ACTION ? "wait" : "roll")
                    .withPage(new Page('i', "past", Text.of(begun && fault == Fault.FORGETS_PAGE ? "rolled" : "")))
                    .withMenu(new Menu("Move", List.of(MenuItem.submenu("More", List.of(roll)))));
        }

        @Override
        public Optional<Outcome> outcome() {
            return total >= 20 ? Optional.of(Outcome.of("done", "Counted.")) : Optional.empty();
        }

        @Override
        public void measure(Metrics metrics) {
            metrics.put(fault == Fault.NEW_METRIC && total > 5 ? "sum" : "total", total);
        }

        @Override
        public Snapshot snapshot() {
            return Snapshot.of(1, new Saved(total));
        }
    }
}
