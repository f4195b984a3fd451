package dev.stoa.app.platform.session;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Session;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Scene;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.recording.RecordedTurn;
import dev.stoa.data.save.Save;
import dev.stoa.data.save.SaveSlot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A game in play. After each turn it is recorded and then saved, so that its recording leads up to its save. */
public final class LiveSession implements Session {
    private final RunningGame game;
    private final RecentMessages recent = new RecentMessages();
    private final Queue<String> notices = new ConcurrentLinkedQueue<>();
    private final Optional<Autosaver> saver;
    private final Optional<Recorder> recorder;
    private boolean closed;

    LiveSession(RunningGame game, List<Message> earlier, Optional<SaveSlot> slot, Optional<Recorder> recorder) {
        this.game = game;
        this.recorder = recorder;
        this.saver = slot.map(claimed -> new Autosaver(claimed, this::flushRecording, notices::add));
        recent.addAll(earlier);
    }

    public RunningGame match() {
        return game;
    }

    void notice(String sentence) {
        notices.add(sentence);
    }

    void save() {
        saver.ifPresent(autosaver -> {
            String summary = game.outcome().map(Outcome::headline).orElseGet(() -> game.scene()
                    .title());
            autosaver.offer(new Save(
                    summary,
                    game.outcome().isPresent(),
                    recorder.map(Recorder::reference),
                    recent.list(),
                    game.position(),
                    game.origin()));
        });
    }

    private boolean flushRecording() {
        return recorder.map(open -> open.flush(notices::add)).orElse(true);
    }

    @Override
    public Optional<String> saveNow() {
        return saver.flatMap(Autosaver::flush);
    }

    @Override
    public Optional<String> saveProblem() {
        return saver.flatMap(Autosaver::failure);
    }

    @Override
    public List<Message> apply(String actionId) {
        List<Message> messages = game.apply(actionId);
        recent.addAll(messages);
        recorder.ifPresent(
                open -> open.write(RecordedTurn.of(actionId, messages, game.position(), game.outcome()), notices::add));
        save();
        return messages;
    }

    @Override
    public ModeInfo mode() {
        return game.info();
    }

    @Override
    public long seed() {
        return game.seed();
    }

    @Override
    public Optional<NewGame> rematch() {
        return Optional.of(new NewGame(mode().id(), game.settings(), OptionalLong.of(seed())));
    }

    @Override
    public Scene scene() {
        return game.scene();
    }

    @Override
    public List<Action> actions() {
        return game.actions();
    }

    @Override
    public Optional<Outcome> outcome() {
        return game.outcome();
    }

    @Override
    public Map<String, Long> metrics() {
        return game.metrics();
    }

    @Override
    public List<Message> recentMessages() {
        return recent.list();
    }

    @Override
    public List<String> takeNotices() {
        List<String> taken = new ArrayList<>();
        for (String notice = notices.poll(); notice != null; notice = notices.poll()) {
            taken.add(notice);
        }
        return taken;
    }

    @Override
    public Optional<String> saveName() {
        return saver.map(Autosaver::name);
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        Optional<String> failure = saver.flatMap(Autosaver::close);
        flushRecording();
        recorder.ifPresent(Recorder::close);
        if (failure.isPresent()) {
            throw new HostException("The last turns are not saved. " + failure.get());
        }
    }
}
