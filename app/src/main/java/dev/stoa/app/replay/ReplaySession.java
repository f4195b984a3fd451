package dev.stoa.app.replay;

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
import dev.stoa.app.match.BotPlay;
import dev.stoa.app.match.Match;
import dev.stoa.app.session.RecentMessages;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A recording as a front end sees it: a game that runs by itself. */
public final class ReplaySession implements Session {
    private static final String NEXT = "next";

    private final Playback playback;
    private final ModeInfo mode;
    private final RecentMessages recent = new RecentMessages();
    private boolean problemTold;

    public ReplaySession(Playback playback) {
        this.playback = playback;
        this.mode = playback.match()
                .map(Match::info)
                .orElseGet(() -> ModeInfo.of("recording", "Recording", "The messages of a recorded game."));
    }

    @Override
    public ModeInfo mode() {
        return mode;
    }

    @Override
    public long seed() {
        return playback.header().seed();
    }

    @Override
    public Optional<NewGame> rematch() {
        return Optional.empty();
    }

    @Override
    public Scene scene() {
        Scene played = playback.match()
                .map(Match::scene)
                .orElseGet(() -> Scene.of(
                        playback.header().mode(),
                        Text.of(playback.difference().orElse(""), Style.WARNING)
                                .then("\nThe log goes on with the recorded messages.")));
        Scene scene = Scene.of("Replay, turn " + playback.turn() + " · " + played.title(), played.body());
        for (Page page : played.pages()) {
            scene = scene.withPage(page);
        }
        return playback.hasNext() ? scene.runningBy(NEXT) : scene;
    }

    @Override
    public List<Action> actions() {
        return playback.hasNext() ? List.of(Action.of(NEXT, "Next turn")) : List.of();
    }

    @Override
    public Optional<Outcome> outcome() {
        if (playback.hasNext()) {
            return Optional.empty();
        }
        Outcome recorded = playback.recordedOutcome()
                .map(result -> Outcome.of(result, "The recorded game ended in '" + result + "'."))
                .orElse(Outcome.of(BotPlay.UNFINISHED, "The recording ends here."));
        return playback.match().flatMap(Match::outcome).or(() -> Optional.of(recorded));
    }

    @Override
    public Map<String, Long> metrics() {
        return playback.match().map(Match::metrics).orElse(Map.of());
    }

    @Override
    public List<Message> recentMessages() {
        return recent.list();
    }

    @Override
    public List<Message> apply(String actionId) {
        Action.require(actions(), actionId);
        List<Message> messages = playback.next().styledMessages();
        recent.addAll(messages);
        return messages;
    }

    @Override
    public List<String> takeNotices() {
        if (problemTold || playback.problem().isEmpty()) {
            return List.of();
        }
        problemTold = true;
        return List.of(playback.problem().get());
    }

    @Override
    public Optional<String> saveName() {
        return Optional.empty();
    }

    @Override
    public void close() {
        playback.close();
    }
}
