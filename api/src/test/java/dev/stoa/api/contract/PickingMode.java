package dev.stoa.api.contract;

import com.google.inject.Module;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Card;
import dev.stoa.api.view.CardRow;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One turn: take two or three of some numbered cards, whose sum is the payoff, or resign for more than any sum. It can be given a fault. */
record PickingMode(int size, Fault fault) implements GameMode, Rules {
    enum Fault {
        NONE,
        ONLY_PEOPLE_CAN_MOVE,
        BOT_RESIGNS,
        RESIGNING_THROWS,
        RESIGNING_HAS_NO_PAYOFF,
        TOO_FEW_TO_CHOOSE,
        REFUSES_SOME_SELECTIONS,
        CARD_NOT_SHOWN,
        AIMS_AT_NO_CELL
    }

    static final int FOR_RESIGNING = 1000;

    record Taken(int[] cards) {}

    @Override
    public ModeInfo info() {
        return ModeInfo.of("picking", "Picking", "Take the best.").with(Feature.PAYOFFS);
    }

    @Override
    public Module module() {
        return binder -> {
            binder.bind(Rules.class).toInstance(this);
            if (fault == Fault.BOT_RESIGNS) {
                binder.bind(Bots.class).toInstance(Bots.of("quitter", (game, dice) -> "resign"));
            }
        };
    }

    @Override
    public Game start(Dice dice) {
        return new Pick(new int[0]);
    }

    @Override
    public Game restore(Snapshot saved, Dice dice) {
        return new Pick(saved.as(1, Taken.class).cards());
    }

    private final class Pick implements Game {
        private int[] taken;

        Pick(int[] taken) {
            this.taken = taken;
        }

        private List<String> ids() {
            return IntStream.rangeClosed(1, size).mapToObj(Integer::toString).toList();
        }

        @Override
        public List<Action> actions() {
            List<Action> cards = ids().stream()
                    .limit(fault == Fault.TOO_FEW_TO_CHOOSE ? 1 : size)
                    .map(id -> Action.of(id, id).on(id))
                    .toList();
            Action take = Action.of("take", "Take").choosing(cards, 2, 3);
            return List.of(
                    Action.of("resign", "Resign").forPeopleOnly(),
                    fault == Fault.ONLY_PEOPLE_CAN_MOVE ? take.forPeopleOnly() : take);
        }

        @Override
        public void apply(String actionId, Log log) {
            Action action = Action.require(actions(), actionId);
            if (action.peopleOnly() && fault == Fault.RESIGNING_THROWS) {
                throw new IllegalStateException("Never!");
            }
            if (action.chosen().size() == 3 && fault == Fault.REFUSES_SOME_SELECTIONS) {
                throw new RefusedException("Too many.");
            }
            taken = action.peopleOnly()
                    ? new int[] {FOR_RESIGNING}
                    : action.chosen().stream().mapToInt(Integer::parseInt).toArray();
        }

        @Override
        public Scene view() {
            Scene scene = Scene.of(
                    "Cards",
                    CardRow.of(ids().stream()
                            .skip(fault == Fault.CARD_NOT_SHOWN ? 1 : 0)
                            .map(id -> Card.of(id, id, id))
                            .toList()));
            MenuItem aim = MenuItem.submenu("Aim", List.of(MenuItem.action("Resign", "resign")))
                    .aimed();
            return fault == Fault.AIMS_AT_NO_CELL ? scene.withMenu(new Menu("Actions", List.of(aim))) : scene;
        }

        @Override
        public Optional<Outcome> outcome() {
            int sum = IntStream.of(taken).sum();
            Outcome over = Outcome.of("over", "Over.");
            return Optional.of(
                            sum == FOR_RESIGNING && fault == Fault.RESIGNING_HAS_NO_PAYOFF
                                    ? over
                                    : over.withPayoffs(sum))
                    .filter(any -> sum > 0);
        }

        @Override
        public Snapshot snapshot() {
            return Snapshot.of(1, new Taken(taken));
        }
    }
}
