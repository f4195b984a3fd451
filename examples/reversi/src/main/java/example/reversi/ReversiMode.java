package example.reversi;

import com.google.inject.Module;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Options;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Declares the game. Stoa adds the cursor, undo, hints, the opponent and the scores. */
public final class ReversiMode implements GameMode, Rules {
    @Override
    public ModeInfo info() {
        return ModeInfo.of("reversi", "Reversi", "Trap lines of discs between yours to turn them. Most discs wins.")
                .with(Feature.UNDO, Feature.HINTS, Feature.PAYOFFS, Feature.SCORES);
    }

    @Override
    public List<String> seats(Options options) {
        return Reversi.SEATS;
    }

    @Override
    public Module module() {
        return binder -> binder.bind(Rules.class).toInstance(this);
    }

    @Override
    public Game start(Dice dice) {
        return new Reversi(new Reversi.State(".".repeat(27) + "10......01" + ".".repeat(27), 0, Optional.empty()));
    }

    @Override
    public Game restore(Snapshot saved, Dice dice) {
        return new Reversi(saved.as(1, Reversi.State.class));
    }

    @Override
    public OptionalDouble evaluate(Game game, int seat) {
        return OptionalDouble.of(Evaluation.payoff((Reversi) game, seat));
    }
}
