package dev.stoa.app.platform.protocol;

import com.google.gson.stream.JsonWriter;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.session.LiveSession;
import dev.stoa.data.json.ObjectBuilder;
import dev.stoa.data.json.ValueJson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Plays a session over lines of text. A turn is on the disk before it is answered. */
public final class JsonProtocol {
    private static final int LONGEST_LINE = 4096;

    private final LiveSession session;
    private final boolean brief;
    private final PrintWriter out;
    private final Consumer<String> warnings;

    /** A {@code brief} answer has no view, which is most of its cost. */
    public JsonProtocol(LiveSession session, boolean brief, PrintWriter out, Consumer<String> warnings) {
        this.session = session;
        this.brief = brief;
        this.out = out;
        this.warnings = warnings;
    }

    /** Answers until the input ends, and closes the session. */
    public void serve(Reader input) {
        try (session) {
            Reader in = new BufferedReader(input);
            answer(List.of(), Optional.empty());
            for (Optional<String> line = readLine(in); line.isPresent(); line = readLine(in)) {
                take(line.get());
            }
        } catch (IOException e) {
            throw new HostException("Could not read the input: " + e.getMessage() + ".", e);
        }
    }

    private void take(String line) throws IOException {
        try {
            if (line.length() > LONGEST_LINE) {
                throw new RefusedException("A line may have " + LONGEST_LINE + " characters at the most.");
            }
            answer(session.apply(line.replace("\uFEFF", "").strip()), Optional.empty());
        } catch (RefusedException e) {
            answer(List.of(), Optional.of(String.valueOf(e.getMessage())));
        }
    }

    /** Keeps just enough of an overlong line to show that it is one. */
    private static Optional<String> readLine(Reader in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int unit = in.read(); unit != '\n'; unit = in.read()) {
            if (unit < 0) {
                return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
            }
            if (line.length() <= LONGEST_LINE) {
                line.append((char) unit);
            }
        }
        return Optional.of(line.toString());
    }

    private void answer(List<Message> messages, Optional<String> error) throws IOException {
        RunningGame game = session.match();
        Optional<String> saveError = session.saveNow();
        session.takeNotices().forEach(warnings);
        ObjectBuilder metrics = new ObjectBuilder();
        game.metrics().forEach(metrics::with);
        Value.Fields answer = new ObjectBuilder()
                .with("turn", game.turn())
                .each("messages", messages, message -> new Value.Chars(message.text()))
                .maybe("view", brief ? Optional.empty() : Optional.of(SceneSerializer.of(game.scene())))
                .each("actions", game.actions(), SceneSerializer::of)
                .with("metrics", metrics.value())
                .with("fingerprint", game.position().fingerprint())
                .with("seed", game.seed())
                .maybe("saveError", saveError.map(Value.Chars::new))
                .maybe("error", error.map(Value.Chars::new))
                .value();
        String outcome = game.outcome().map(Outcome::result).orElse(null);

        JsonWriter json = ValueJson.writer(out).beginObject();
        for (Map.Entry<String, Value> field : answer.byName().entrySet()) {
            ValueJson.write(field.getValue(), json.name(field.getKey()));
        }
        json.name("outcome").value(outcome).endObject(); // Written apart, because a value tree has no null.
        out.print('\n');
        out.flush();
    }
}
