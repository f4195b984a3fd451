package dev.stoa.app.platform.replay;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.game.TurnLog;
import dev.stoa.app.platform.match.Match;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.MatchGame;
import dev.stoa.app.platform.match.SeatSession;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A recording as a match plays it: a game that runs by itself, in which every turn is the next recorded one. */
public final class RecordedGame implements MatchGame {
    private static final String NEXT = "next";

    private final RecordingPlayer player;
    private final ModeInfo mode;
    private final Consumer<String> notices;
    private boolean problemTold;

    private RecordedGame(RecordingPlayer player, Consumer<String> notices) {
        this.player = player;
        this.notices = notices;
        this.mode = player.game()
                .map(RunningGame::info)
                .orElseGet(() -> ModeInfo.of("recording", "Recording", "The messages of a recorded game."));
        tellFirstProblem();
    }

    /** Opens a match that plays a recording back, and joins it. Closing the session closes the player. */
    public static SeatSession watch(RecordingPlayer player, MatchFactory matches) {
        return Match.unsaved(notices -> new RecordedGame(player, notices), matches.shared(), matches.hosting())
                .join(Set.of());
    }

    @Override
    public void apply(String actionId, TurnLog log) {
        Action.require(actions(), actionId);
        player.next().styledMessages().forEach(message -> log.say(message.style(), message::text));
        tellFirstProblem();
    }

    private void tellFirstProblem() {
        if (!problemTold && player.problem().isPresent()) {
            problemTold = true;
            notices.accept(player.problem().get());
        }
    }

    @Override
    public ModeInfo info() {
        return mode;
    }

    @Override
    public Optional<RunningGame> running() {
        return player.game();
    }

    @Override
    public Optional<Outcome> outcome() {
        if (player.hasNext()) {
            return Optional.empty();
        }
        Outcome recorded = player.recordedOutcome()
                .map(result -> Outcome.of(result, "The recorded game ended in '" + result + "'."))
                .orElse(Outcome.of(BotRunner.UNFINISHED, "The recording ends here."));
        return player.game().flatMap(RunningGame::outcome).or(() -> Optional.of(recorded));
    }

    @Override
    public List<Action> actions() {
        return player.hasNext() ? List.of(Action.of(NEXT, "Next turn")) : List.of();
    }

    @Override
    public Scene scene(OptionalInt viewer) {
        Scene played = player.game()
                .map(game -> game.scene(OptionalInt.of(game.seatToMove())))
                .orElseGet(() -> Scene.of(
                        player.header().mode(),
                        Text.of(player.difference().orElse(""), Style.WARNING)
                                .then("\nThe log goes on with the recorded messages.")));
        Scene scene = Scene.of("Replay, turn " + player.turn() + " · " + played.title(), played.body())
                .withLargeBodyOf(played, UnaryOperator.identity())
                .withPagesOf(played);
        return player.hasNext() ? scene.runningBy(NEXT) : scene;
    }

    @Override
    public long seed() {
        return player.header().seed();
    }

    @Override
    public void close() {
        player.close();
    }
}
