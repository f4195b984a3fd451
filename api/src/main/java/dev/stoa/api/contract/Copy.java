package dev.stoa.api.contract;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.value.Value;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A game and its dice. A trial compares several copies of one game. */
record Copy(Game game, Dice dice) {
    /** All that a save would hold. */
    record State(Snapshot snapshot, Value dice) {}

    /** All that a player could compare. */
    record Sight(
            List<Action> actions,
            String title,
            View body,
            Optional<Menu> menu,
            List<Page> pages,
            Optional<String> autoAction,
            Optional<Outcome> outcome,
            Map<String, Long> metrics) {}

    static Copy start(WiredMode mode, long seed) {
        Dice dice = mode.dice().seeded(seed);
        return new Copy(mode.rules().start(dice), dice);
    }

    static Copy restore(WiredMode mode, State state) {
        Dice dice = mode.dice().restore(state.dice());
        return new Copy(mode.rules().restore(state.snapshot(), dice), dice);
    }

    State state() {
        return new State(game.snapshot(), dice.state());
    }

    Sight sight() {
        Scene scene = game.view();
        return new Sight(
                List.copyOf(game.actions()),
                scene.title(),
                scene.body(),
                scene.menu(),
                scene.pages(),
                scene.autoAction(),
                game.outcome(),
                Metrics.of(game));
    }

    /** Takes a turn and returns its messages, details included. */
    List<String> apply(String actionId) {
        List<String> messages = new ArrayList<>();
        game.apply(actionId, new Log() {
            @Override
            public void say(Style style, Supplier<String> message) {
                messages.add(message.get());
            }

            @Override
            public void detail(Supplier<String> message) {
                messages.add(message.get());
            }
        });
        return messages;
    }
}
