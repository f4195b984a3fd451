package dev.stoa.app.fuzz;

import com.google.inject.Module;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Options;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Two seats write notes and move a pin. It has every kind of input, and its turns cost next to nothing. */
final class NotesMode implements GameMode, Rules {
    /** What a message has before the text that was taken. */
    static final String NOTED = "Noted: ";

    private static final Cell HOME = new Cell(0, 0);
    private static final Cell AWAY = new Cell(1, 0);
    private static final List<Action> ALWAYS = List.of(
            Action.of("say", "Say").typing("What?", 12, List.of("hi")),
            Action.of("sign", "Sign").withKey('s').asking("Sure?").typing("Who?", 500, List.of("me")),
            Action.of("shout", "Shout").typing("What?", 3, List.of("hey")).disabled("too loud"),
            Action.of("lift", "Lift or set the pin").withKey('l'),
            Action.of("resign", "Resign").asking("Sure?"));

    /** Without a pin no cell can be picked, so a bare line of plain mode is a text. */
    record State(int mover, Optional<Cell> pin, String note, int roll, boolean over) {}

    @Override
    public ModeInfo info() {
        return ModeInfo.of("notes", "Notes", "Write notes.").with(Feature.UNDO, Feature.HINTS);
    }

    @Override
    public List<String> seats(Options options) {
        return List.of("west", "east");
    }

    @Override
    public Module module() {
        return binder -> binder.bind(Rules.class).toInstance(this);
    }

    @Override
    public Game start(Dice dice) {
        return new Notes(new State(0, Optional.of(HOME), "", 0, false), dice);
    }

    @Override
    public Game restore(Snapshot saved, Dice dice) {
        return new Notes(saved.as(1, State.class), dice);
    }

    private static final class Notes implements Game {
        private final Dice dice;
        private State state;

        Notes(State state, Dice dice) {
            this.state = state;
            this.dice = dice;
        }

        @Override
        public int seatToMove() {
            return state.mover();
        }

        @Override
        public List<Action> actions() {
            List<Action> actions = new ArrayList<>(ALWAYS);
            state.pin().ifPresent(pin -> {
                Cell other = pin.equals(HOME) ? AWAY : HOME;
                actions.add(Action.of("move:" + other, "Move").moving(pin, other));
                actions.add(Action.of("drop", "Drop").at(other));
                actions.add(Action.of("label", "Label").at(other).typing("With what?", 1, List.of("x")));
            });
            return actions;
        }

        @Override
        public void apply(String actionId, Log log) {
            Action action = Action.require(actions(), actionId);
            if (action.typedText().startsWith("no")) {
                throw new RefusedException("'" + action.typedText() + "' will not do.");
            }
            Optional<Cell> pin = actionId.equals("lift")
                    ? Optional.of(HOME).filter(any -> state.pin().isEmpty())
                    : action.cell().or(state::pin);
            state = new State(
                    1 - state.mover(), pin, action.typedText(), dice.between(1, 6), actionId.equals("resign"));
            log.say(() -> NOTED + action.typedText());
        }

        @Override
        public Scene view() {
            return Scene.of(
                    "Notes " + state.note(),
                    Board.of(2, 1, cell -> state.pin().equals(Optional.of(cell)) ? Tile.of("!", "pin") : Tile.EMPTY));
        }

        @Override
        public Optional<Outcome> outcome() {
            return state.over() ? Optional.of(Outcome.of("over", "It is over.")) : Optional.empty();
        }

        @Override
        public Snapshot snapshot() {
            return Snapshot.of(1, state);
        }
    }
}
