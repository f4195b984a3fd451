package dev.stoa.app.platform.replay;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Session;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.session.RecentMessages;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A recording as a front end sees it: a game that runs by itself. */
public final class ReplaySession implements Session {
    private static final String NEXT = "next";

    private final RecordingPlayer player;
    private final ModeInfo mode;
    private final RecentMessages recent = new RecentMessages();
    private boolean problemTold;

    public ReplaySession(RecordingPlayer player) {
        this.player = player;
        this.mode = player.match()
                .map(RunningGame::info)
                .orElseGet(() -> ModeInfo.of("recording", "Recording", "The messages of a recorded game."));
    }

    @Override
    public ModeInfo mode() {
        return mode;
    }

    @Override
    public long seed() {
        return player.header().seed();
    }

    @Override
    public Optional<NewGame> rematch() {
        return Optional.empty();
    }

    @Override
    public Scene scene() {
        Scene played = player.match()
                .map(game -> game.scene(OptionalInt.of(game.seatToMove())))
                .orElseGet(() -> Scene.of(
                        player.header().mode(),
                        Text.of(player.difference().orElse(""), Style.WARNING)
                                .then("\nThe log goes on with the recorded messages.")));
        Scene scene = Scene.of("Replay, turn " + player.turn() + " · " + played.title(), played.body());
        scene = played.largeBody().map(scene::withLargeBody).orElse(scene);
        for (Page page : played.pages()) {
            scene = scene.withPage(page);
        }
        return player.hasNext() ? scene.runningBy(NEXT) : scene;
    }

    @Override
    public List<Action> actions() {
        return player.hasNext() ? List.of(Action.of(NEXT, "Next turn")) : List.of();
    }

    @Override
    public Optional<Outcome> outcome() {
        if (player.hasNext()) {
            return Optional.empty();
        }
        Outcome recorded = player.recordedOutcome()
                .map(result -> Outcome.of(result, "The recorded game ended in '" + result + "'."))
                .orElse(Outcome.of(BotRunner.UNFINISHED, "The recording ends here."));
        return player.match().flatMap(RunningGame::outcome).or(() -> Optional.of(recorded));
    }

    @Override
    public Map<String, Long> metrics() {
        return player.match().map(RunningGame::metrics).orElse(Map.of());
    }

    @Override
    public List<Message> recentMessages() {
        return recent.list();
    }

    @Override
    public List<Message> apply(String actionId) {
        Action.require(actions(), actionId);
        List<Message> messages = player.next().styledMessages();
        recent.addAll(messages);
        return messages;
    }

    @Override
    public List<String> takeNotices() {
        if (problemTold || player.problem().isEmpty()) {
            return List.of();
        }
        problemTold = true;
        return List.of(player.problem().get());
    }

    @Override
    public Optional<String> saveName() {
        return Optional.empty();
    }

    @Override
    public void close() {
        player.close();
    }
}
