package dev.stoa.app.platform.session;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Interlude;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.Session;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Scene;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.save.Save;
import dev.stoa.data.save.SaveSlot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** A game in play. After each turn it is recorded and then saved, so that its recording leads up to its save. */
public final class LiveSession implements Session {
    private final SeatedGame table;
    private final Queue<String> notices = new ConcurrentLinkedQueue<>();
    private final Optional<Autosaver> saver;
    private final List<Recorder> recorders;
    private final Optional<ResultKeeper> results;
    private boolean closed;

    LiveSession(SeatedGame table, Optional<SaveSlot> slot, List<Recorder> recorders, Optional<ResultKeeper> results) {
        this.table = table;
        this.recorders = recorders;
        this.results = results;
        this.saver = slot.map(claimed -> new Autosaver(claimed, this::flushRecording, notices::add));
    }

    public RunningGame match() {
        return table.game();
    }

    void notice(String sentence) {
        notices.add(sentence);
    }

    /** The result goes first: a crash between the two could count a game twice, but never lose it. */
    void save() {
        storeResult();
        saver.ifPresent(autosaver -> autosaver.offer(new Save(
                outcome().map(Outcome::headline).orElseGet(this::publicTitle),
                outcome().isPresent(),
                recorders.stream()
                        .flatMap(recorder -> recorder.reference().stream())
                        .findFirst(),
                table.messagesOfAllSeats(),
                match().position(),
                table.moves().history(results.filter(ResultKeeper::isPending).isPresent()),
                table.originWithBots(),
                table.packs())));
    }

    private String publicTitle() {
        return (mode().has(Feature.SECRETS) ? match().scene(OptionalInt.empty()) : scene()).title();
    }

    private boolean storeResult() {
        return results.filter(keeper -> keeper.store(table, notices::add)).isPresent();
    }

    private boolean flushRecording() {
        boolean written = true;
        for (Recorder recorder : recorders) {
            written &= recorder.flush(notices::add);
        }
        return written;
    }

    @Override
    public Optional<String> saveNow() {
        if (storeResult()) {
            save();
        }

        return saver.flatMap(Autosaver::flush).or(this::resultProblem);
    }

    @Override
    public Optional<String> saveProblem() {
        return saver.flatMap(Autosaver::failure).or(this::resultProblem);
    }

    private Optional<String> resultProblem() {
        return results.flatMap(ResultKeeper::failure);
    }

    @Override
    public List<Message> apply(String actionId) {
        play(actionId);
        return takeMessages();
    }

    @Override
    public List<Message> applyBotMove() {
        playBot();
        return takeMessages();
    }

    /** Takes a person's turn, and leaves its messages for {@link #takeMessages}. */
    public void play(String actionId) {
        store(actionId, table.apply(actionId));
    }

    /** Takes a bot's turn, and leaves its messages for {@link #takeMessages}. */
    public void playBot() {
        String actionId = table.botChoice();
        store(actionId, table.applyForBot(actionId));
    }

    /** What the viewer has not been told yet. */
    public List<Message> takeMessages() {
        return table.takeMessages();
    }

    private void store(String actionId, List<Message> messages) {
        recorders.forEach(open -> open.write(match().recorded(actionId, messages), notices::add));
        results.ifPresent(keeper -> keeper.expect(outcome().isPresent()));
        save();
    }

    @Override
    public void undo() {
        takeBack();
        takeMessages(); // A front end reads the recent messages again, and finds them there.
    }

    /**
     * Takes a move back, and leaves its messages for {@link #takeMessages}. The save goes back first, so that the recording
     * passes through it at every moment.
     */
    public void takeBack() {
        long before = match().turn();
        recorders.forEach(Recorder::requireRewindable);
        table.undo();
        results.ifPresent(keeper -> keeper.expect(false));
        save();
        saver.ifPresent(Autosaver::flush);
        recorders.forEach(open -> open.takeBack(before - match().turn(), table, saveName(), notices::add));
    }

    @Override
    public Optional<Hint> awaitHint(Duration wait) {
        boolean wasAssisted = table.moves().assisted();
        Optional<Hint> hint = table.awaitHint(wait);
        if (!wasAssisted) {
            save();
        }
        return hint;
    }

    @Override
    public void watchInterludes(Consumer<Interlude> listener) {
        table.watchInterludes(listener);
    }

    @Override
    public boolean awaitBot(Duration wait) {
        return table.awaitBot(wait).isPresent();
    }

    @Override
    public Optional<Seat> botToMove() {
        return table.botToMove();
    }

    @Override
    public List<Seat> seats() {
        return table.lineup().seats();
    }

    @Override
    public Optional<Seat> viewer() {
        return table.viewer();
    }

    @Override
    public List<HighScore> highScores() {
        return results.map(ResultKeeper::earned).orElse(List.of());
    }

    @Override
    public ModeInfo mode() {
        return match().info();
    }

    @Override
    public long seed() {
        return match().seed();
    }

    @Override
    public Optional<NewGame> rematch() {
        return Optional.of(new NewGame(
                mode().id(),
                match().settings(),
                OptionalLong.of(seed()),
                table.lineup().players()));
    }

    @Override
    public Scene scene() {
        return table.scene();
    }

    @Override
    public List<Action> actions() {
        return botToMove().isPresent() ? List.of() : match().actions();
    }

    @Override
    public Optional<Outcome> outcome() {
        return match().outcome();
    }

    @Override
    public Map<String, Long> metrics() {
        return match().metrics();
    }

    @Override
    public List<Message> recentMessages() {
        return table.recentMessages();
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
        table.stopThinking();
        if (storeResult()) {
            save();
        }
        Optional<String> failure = saver.flatMap(Autosaver::close);
        flushRecording();
        recorders.forEach(Recorder::close);
        Optional<String> unrecorded = results.flatMap(ResultKeeper::awaitScoreRecording);
        if (failure.isPresent()) {
            throw new HostException("The last turns are not saved. " + failure.get());
        }
        resultProblem().or(() -> unrecorded).ifPresent(problem -> {
            throw new HostException(problem
                    + saveName()
                            .map(name -> " Opening the save '" + name + "' tries again.")
                            .orElse(""));
        });
    }
}
