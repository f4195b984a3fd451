package dev.stoa.api.internal.contract;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.value.Value;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.SceneText;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A game and its dice. A trial compares several copies of one game. */
record Copy(WiredMode mode, Game game, Dice dice) {
    /** Stands for all seats at once: what they all see, or are all told. */
    static final int EVERYBODY = -1;

    /** The audience of a line that only a trace prints. */
    private static final int NOBODY = -2;

    /** All that a save would hold. */
    record State(Snapshot snapshot, Value dice) {}

    /** A scene, as something that can be compared. */
    record ShownScene(
            String title,
            View body,
            Optional<View> largeBody,
            Optional<Menu> menu,
            List<Page> pages,
            Optional<String> autoAction,
            Optional<String> waitAction) {
        /** A sentence on where another differs. */
        String differenceFrom(ShownScene other) {
            if (!title.equals(other.title)) {
                return " The title '" + title + "' differs.";
            }
            List<String> lines = new ArrayList<>(SceneText.of(body));
            SceneText.of(other.body).forEach(lines::remove);
            return !lines.isEmpty()
                    ? " The line '" + lines.get(0) + "' differs."
                    : !menu.equals(other.menu)
                            ? " Its menu differs; give a seat a menu only on its own turn."
                            : !pages.equals(other.pages) ? " A page differs." : " A sign or a style differs.";
        }
    }

    /** All that a seat could compare. It has the actions only if they are its own. */
    record Sight(
            ShownScene scene,
            int toMove,
            List<Action> actions,
            Optional<Outcome> outcome,
            Map<String, Long> metrics,
            Optional<Value> observation) {}

    /** A message, and the seat that it is for. */
    record Line(int audience, String text) {
        boolean isPrivate() {
            return audience >= 0;
        }

        static List<Line> heardBy(int seat, List<Line> lines) {
            return lines.stream()
                    .filter(line -> line.audience == EVERYBODY || line.audience == seat)
                    .toList();
        }
    }

    private record Transcript(List<Line> lines, int audience) implements Log {
        @Override
        public void say(Style style, Supplier<String> message) {
            lines.add(new Line(audience, message.get()));
        }

        @Override
        public void detail(Supplier<String> message) {
            lines.add(new Line(NOBODY, message.get()));
        }

        @Override
        public void animate(Supplier<Scene> frame) {
            lines.add(new Line(
                    audience, String.join("\n", SceneText.of(frame.get().body()))));
        }

        @Override
        public void announce(Supplier<Scene> screen) {
            animate(screen);
        }

        @Override
        public Log to(int seat) {
            return new Transcript(lines, seat);
        }
    }

    static Copy start(WiredMode mode, Dice dice) {
        return new Copy(mode, mode.rules().start(dice), dice);
    }

    static Copy restore(WiredMode mode, Snapshot snapshot, Dice dice) {
        return new Copy(mode, mode.rules().restore(snapshot, dice), dice);
    }

    static Copy restore(WiredMode mode, State state) {
        return restore(mode, state.snapshot(), mode.dice().restore(state.dice()));
    }

    Copy imagine(int seat, long diceSeed) {
        Dice own = Dice.seeded(diceSeed);
        return new Copy(mode, mode.rules().imagine(game, seat, own), own);
    }

    State state() {
        return new State(game.snapshot(), dice.state());
    }

    Sight sight(int seat) {
        return sight(seat == EVERYBODY ? game.view() : game.view(seat), seat);
    }

    private Sight sight(Scene scene, int seat) {
        int toMove = game.outcome().isEmpty() ? game.seatToMove() : EVERYBODY;
        return new Sight(
                new ShownScene(
                        scene.title(),
                        scene.body(),
                        scene.largeBody(),
                        scene.menu(),
                        scene.pages(),
                        scene.autoAction(),
                        scene.waitAction()),
                toMove,
                seat == toMove ? List.copyOf(game.actions()) : List.of(),
                game.outcome(),
                Metrics.of(game),
                seat == EVERYBODY ? Optional.empty() : game.observation(seat).map(Mapper::write));
    }

    /** What a spectator sees, and then each seat. A lone seat without secrets is shown the spectator's scene, as in play. */
    List<Sight> sights() {
        if (mode.seats().size() == 1 && !mode.info().has(Feature.SECRETS)) {
            return List.of(sight(game.view(), 0));
        }
        return IntStream.range(EVERYBODY, mode.seats().size())
                .mapToObj(this::sight)
                .toList();
    }

    /** Takes a turn and returns its messages, details included. */
    List<Line> apply(String actionId) {
        List<Line> lines = new ArrayList<>();
        game.apply(actionId, new Transcript(lines, EVERYBODY));
        return lines;
    }
}
