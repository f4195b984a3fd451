package dev.stoa.app.platform.protocol;

import dev.stoa.api.game.Action;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.value.Value;
import dev.stoa.api.view.Scene;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.json.ObjectBuilder;
import dev.stoa.data.json.ValueJson;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The object in which the JSON protocol describes a turn, to a script or to a program that plays as a bot. */
public final class TurnSerializer {
    /** A value tree has no null, so these are written apart. */
    private static final List<String> NULL_IF_ABSENT = List.of("seat", "fingerprint", "seed", "outcome");

    private TurnSerializer() {}

    /** What one seat, or a spectator, is given of a turn. */
    public record Sight(
            Optional<Seat> seat,
            List<Message> messages,
            Optional<Scene> scene,
            Optional<Value> observation,
            List<Action> actions,
            boolean knowsSeed) {}

    public static ObjectBuilder describe(RunningGame game, List<Seat> seats, Sight sight) {
        ObjectBuilder metrics = new ObjectBuilder();
        game.metrics().forEach(metrics::with);
        ObjectBuilder players = new ObjectBuilder();
        seats.forEach(seat -> players.with(seat.name(), seat.player()));
        ObjectBuilder turn = new ObjectBuilder()
                .with("turn", game.turn())
                .maybe("seat", sight.seat().map(seat -> new Value.Chars(seat.name())))
                .with("seats", players.value())
                .each("messages", sight.messages(), message -> new Value.Chars(message.text()))
                .maybe("view", sight.scene().map(SceneSerializer::of))
                .maybe("observation", sight.observation())
                .each("actions", sight.actions(), SceneSerializer::of)
                .with("metrics", metrics.value());
        if (sight.knowsSeed()) {
            turn.with("fingerprint", game.position().fingerprint()).with("seed", game.seed());
        }
        game.outcome().ifPresent(outcome -> turn.with("outcome", outcome.result())
                .maybe("payoffs", bySeat(outcome.payoffs(), seats))
                .maybe("scores", bySeat(outcome.scores(), seats)));
        return turn;
    }

    private static Optional<Value> bySeat(List<Long> figures, List<Seat> seats) {
        ObjectBuilder fields = new ObjectBuilder();
        for (int seat = 0; seat < Math.min(figures.size(), seats.size()); seat++) {
            fields.with(seats.get(seat).name(), figures.get(seat));
        }
        return figures.isEmpty() ? Optional.empty() : Optional.of(fields.value());
    }

    /** Returns the object as one line, with no line feed. The fields that are {@code alsoNull} are written even if it lacks them. */
    public static String line(ObjectBuilder turn, List<String> alsoNull) {
        Value.Fields fields = turn.value();
        String text = ValueJson.line(fields);
        StringBuilder line = new StringBuilder().append(text, 0, text.length() - 1);
        Stream.concat(NULL_IF_ABSENT.stream(), alsoNull.stream())
                .filter(name -> !fields.byName().containsKey(name))
                .forEach(name -> line.append(",\"").append(name).append("\":null"));
        return line.append('}').toString();
    }
}
