package dev.stoa.app.platform.protocol;

import com.google.gson.stream.JsonWriter;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Session;
import dev.stoa.api.internal.LineInput;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.data.json.ObjectBuilder;
import dev.stoa.data.json.ValueJson;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Plays a session over lines of text. A turn is on the disk before it is answered. */
public final class JsonProtocol {
    private static final int LONGEST_LINE = 4096;
    private static final String UNDO = ":undo";
    private static final String HINT = ":hint";

    /** A value tree has no null, so these are written apart. */
    private static final List<String> NULL_IF_ABSENT = List.of("seat", "fingerprint", "seed", "outcome");

    private static final List<String> NULL_IF_ABSENT_WHEN_SHARED =
            Stream.concat(NULL_IF_ABSENT.stream(), Stream.of("waitingFor")).toList();

    private final SeatSession session;
    private final boolean brief;
    private final PrintWriter out;
    private final Consumer<String> warnings;
    private final Optional<RoomProtocol> room;

    /** A {@code brief} answer has no view, which is most of its cost. */
    public JsonProtocol(SeatSession session, boolean brief, PrintWriter out, Consumer<String> warnings) {
        this.session = session;
        this.brief = brief;
        this.out = out;
        this.warnings = warnings;
        this.room = session.room().map(open -> new RoomProtocol(session, open));
    }

    /** Answers until the input ends, and closes the session. A shared match is also described whenever it changes. */
    public void serve(Reader input) {
        LineInput in = new LineInput(input, LONGEST_LINE + 1);
        try (session) {
            session.onChange(session.isShared() ? in::wake : () -> {});
            answer(new ObjectBuilder());
            boolean goesOn = true;
            while (goesOn && !out.checkError()) {
                if (!session.isShared() || in.awaitLine()) {
                    Optional<String> line = in.readLine();
                    goesOn = line.isPresent() && take(line.get());
                } else if (room.orElseThrow().hasNews()) {
                    answer(new ObjectBuilder());
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new HostException("Could not read the input: " + e.getMessage() + ".", e);
        }
    }

    /** Answers a line, and returns whether the session goes on. */
    private boolean take(String line) throws IOException {
        ObjectBuilder extra = new ObjectBuilder();
        try {
            if (line.length() > LONGEST_LINE) {
                throw new RefusedException("A line may have " + LONGEST_LINE + " characters at the most.");
            }
            String word = line.strip();
            boolean isAction =
                    session.actions().stream().anyMatch(action -> action.id().equals(word));
            if (word.equals(UNDO) && !isAction) {
                session.takeBack();
            } else if (word.equals(HINT) && !isAction) {
                Hint hint = session.awaitHint(Session.UNTIL_DONE).orElseThrow();
                extra.with("hint", hint.actionId())
                        .maybe(
                                "hintText",
                                Optional.of(hint.text())
                                        .filter(text -> !text.isEmpty())
                                        .map(Value.Chars::new));
            } else if (room.isEmpty() || isAction || !room.get().take(word)) {
                session.move(word);
            } else if (room.get().hasLeft()) {
                return false;
            }
        } catch (RefusedException e) {
            extra.with("error", String.valueOf(e.getMessage()));
        }
        answer(extra);
        return true;
    }

    /** Lets the bots move, and prints what the seat to move may see. */
    private void answer(ObjectBuilder extra) throws IOException {
        session.runBots(BotRunner.DEFAULT_MAX_TURNS);
        Optional<String> saveError = session.saveNow();
        session.takeNotices().forEach(warnings);
        print(session.atomically(() -> describe(saveError, extra)));
    }

    private Map<String, Value> describe(Optional<String> saveError, ObjectBuilder extra) {
        RunningGame game = session.runningGame();
        ObjectBuilder metrics = new ObjectBuilder();
        game.metrics().forEach(metrics::with);
        ObjectBuilder seats = new ObjectBuilder();
        session.seats().forEach(seat -> seats.with(seat.name(), seat.player()));
        ObjectBuilder answer = new ObjectBuilder()
                .with("turn", game.turn())
                .maybe("seat", session.viewer().map(seat -> new Value.Chars(seat.name())))
                .with("seats", seats.value())
                .each("messages", session.takeMessages(), message -> new Value.Chars(message.text()))
                .maybe("view", brief ? Optional.empty() : Optional.of(SceneSerializer.of(session.scene())))
                .each("actions", session.actions(), SceneSerializer::of)
                .with("metrics", metrics.value());
        room.ifPresent(open -> open.describe(answer));
        if (!(game.info().has(Feature.SECRETS) || session.isShared())
                || game.outcome().isPresent()) {
            answer.with("fingerprint", game.position().fingerprint()).with("seed", game.seed());
        }
        answer.maybe("saveError", saveError.map(Value.Chars::new));
        extra.value().byName().forEach(answer::with);
        game.outcome().ifPresent(outcome -> answer.with("outcome", outcome.result())
                .maybe("payoffs", bySeat(outcome.payoffs()))
                .maybe("scores", bySeat(outcome.scores())));
        return answer.value().byName();
    }

    private Optional<Value> bySeat(List<Long> figures) {
        ObjectBuilder fields = new ObjectBuilder();
        for (int seat = 0; seat < Math.min(figures.size(), session.seats().size()); seat++) {
            fields.with(session.seats().get(seat).name(), figures.get(seat));
        }
        return figures.isEmpty() ? Optional.empty() : Optional.of(fields.value());
    }

    private void print(Map<String, Value> fields) throws IOException {
        JsonWriter json = ValueJson.writer(out).beginObject();
        for (Map.Entry<String, Value> field : fields.entrySet()) {
            ValueJson.write(field.getValue(), json.name(field.getKey()));
        }
        for (String name : session.isShared() ? NULL_IF_ABSENT_WHEN_SHARED : NULL_IF_ABSENT) {
            if (!fields.containsKey(name)) {
                json.name(name).nullValue();
            }
        }
        json.endObject();
        out.print('\n');
        out.flush();
    }
}
