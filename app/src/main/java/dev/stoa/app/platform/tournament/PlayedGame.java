package dev.stoa.app.platform.tournament;

import dev.stoa.app.platform.game.BotFailure;
import java.util.List;
import java.util.Optional;

/**
 * How one game of a tournament went.
 *
 * @param payoffs what each seat earned: its payoff, or else its score, or else {@link Outcome#NO_SCORE}
 * @param forfeits in the order in which they came
 * @param modeFailure why the game does not count, if the mode itself failed
 */
public record PlayedGame(Fixture fixture, List<Long> payoffs, List<BotFailure> forfeits, Optional<String> modeFailure) {
    boolean hasForfeited(int seat) {
        return forfeits.stream().anyMatch(forfeit -> forfeit.seat() == seat);
    }
}
