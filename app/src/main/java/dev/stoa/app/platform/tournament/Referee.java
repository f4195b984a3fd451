package dev.stoa.app.platform.tournament;

import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.HostException;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.platform.game.BotFailure;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.game.TurnLog;
import dev.stoa.data.recording.RecordingHeader;
import dev.stoa.data.recording.RecordingWriter;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Plays one game of a tournament. A bot that fails forfeits. If that leaves two or more, the game goes on with random moves in its seat,
 * so that the others still get their result.
 */
final class Referee {
    /** The result that programs are told of a game which a forfeit has ended. */
    private static final String FORFEIT = "forfeit";

    private final TournamentPlan plan;
    private final Fixture fixture;
    private final Lineup lineup;
    private final BotRunner bots;
    private final List<BotFailure> forfeits = new ArrayList<>();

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
            List<Long> payoffs = playOut(RunningGame.start(plan.mode(), plan.seedOf(fixture)))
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

    private Optional<Outcome> playOut(RunningGame game) throws StoreException {
        Optional<Path> file = plan.recordingOf(fixture);
        String result = BotRunner.UNFINISHED;
        try (RecordingWriter recording = file.isEmpty()
                ? null
                : RecordingWriter.create(
                        file.get(),
                        RecordingHeader.of(
                                game.origin().withPlayers(lineup.players()), game.position(), Optional.empty()))) {
            while (game.outcome().isEmpty()
                    && game.turn() < plan.maxTurns()
                    && !isDecided()
                    && !Thread.currentThread().isInterrupted()) {
                TurnLog told = new TurnLog(TurnLog.Extra.NONE);
                Optional<String> action = takeTurn(game, told);
                if (recording != null && action.isPresent()) {
                    recording.write(game.recorded(action.get(), told.messages()));
                }
            }
            result = game.outcome().isEmpty() && isDecided() ? FORFEIT : BotRunner.result(game.outcome());
            return game.outcome();
        } finally {
            bots.leave(game, result);
        }
    }

    /** Returns the action, or nothing if the bot has forfeited. */
    private Optional<String> takeTurn(RunningGame game, TurnLog told) {
        try {
            return Optional.of(bots.takeTurn(game, told));
        } catch (HostException e) {
            // A random move that is refused is the mode's fault.
            BotFailure forfeit = BotFailure.behind(e)
                    .filter(failure -> !bots.movesAtRandom(failure.seat(), game.turn()))
                    .orElseThrow(() -> e);
            forfeits.add(forfeit);
            bots.replace(forfeit.seat());
            return Optional.empty();
        }
    }

    private boolean isDecided() {
        return !forfeits.isEmpty() && fixture.bots().size() - forfeits.size() < 2;
    }
}
