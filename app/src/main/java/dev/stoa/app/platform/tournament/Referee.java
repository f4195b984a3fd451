package dev.stoa.app.platform.tournament;

import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.HostException;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.platform.game.BotFailure;
import dev.stoa.app.platform.game.BotGame;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.game.TurnLog;
import dev.stoa.data.store.StoreException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Plays one game of a tournament. A bot that fails forfeits. If that leaves two or more, the game goes on with random moves in its seat,
 * so that the others still get their result.
 */
final class Referee implements BotGame.Observer {
    /** The result that programs are told of a game which a forfeit has ended. */
    private static final String FORFEIT = "forfeit";

    private final TournamentPlan plan;
    private final Fixture fixture;
    private final Lineup lineup;
    private final BotRunner bots;
    private final List<BotFailure> forfeits = new ArrayList<>();
    private long turns;

    Referee(TournamentPlan plan, Fixture fixture) {
        this.plan = plan;
        this.fixture = fixture;
        this.lineup = plan.lineupOf(fixture);
        this.bots = new BotRunner(lineup, plan.seedOf(fixture));
    }

    /** It throws a {@link HostException} only if a recording cannot be written. */
    PlayedGame play() {
        List<Long> none = Collections.nCopies(fixture.bots().size(), Outcome.NO_SCORE);
        try {
            RunningGame game = RunningGame.start(plan.mode(), plan.seedOf(fixture));
            new BotGame(game, lineup, bots).play(plan.maxTurns(), plan.recordingOf(fixture), this);
            List<Long> payoffs = game.outcome()
                    .map(outcome -> outcome.payoffs().isEmpty() ? outcome.scores() : outcome.payoffs())
                    .filter(figures -> figures.size() == none.size())
                    .orElse(none);
            return new PlayedGame(fixture, payoffs, forfeits, Optional.empty());
        } catch (HostException | OptionException e) {
            return new PlayedGame(fixture, none, List.of(), Optional.of(String.valueOf(e.getMessage())));
        } catch (StoreException e) {
            throw new HostException(e.sentence(), e);
        }
    }

    @Override
    public void turnTaken(String action, TurnLog log) {
        turns++;
    }

    @Override
    public void turnFailed(HostException failure) {
        // A random move that is refused is the mode's fault.
        BotFailure forfeit = BotFailure.behind(failure)
                .filter(bot -> !bots.movesAtRandom(bot.seat(), turns))
                .orElseThrow(() -> failure);
        forfeits.add(forfeit);
        bots.replace(forfeit.seat());
    }

    @Override
    public Optional<String> stoppedAs() {
        return !forfeits.isEmpty() && fixture.bots().size() - forfeits.size() < 2
                ? Optional.of(FORFEIT)
                : Optional.empty();
    }
}
