package dev.stoa.app.platform.process;

import dev.stoa.api.game.Snapshot;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
import dev.stoa.data.json.ValueJson;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The lines of JSON between {@link JavaBots} and a {@link BotWorker}. */
final class WorkerMessages {
    /** The first line: what to load. It is answered with an empty {@link Answer}, once the worker is ready. */
    record Setup(String home, List<String> plugins, String mode, Map<String, String> options, long moveMillis) {}

    /** Asks a bot for its move in a position, with the state of its dice. */
    record Question(Map<String, String> options, String bot, Snapshot position, Value dice) {}

    /**
     * The bot's move, with the state in which it has left its dice, or else why it has none.
     *
     * @param exits whether the worker ends after this, to stop the bot
     */
    record Answer(Optional<String> action, Optional<Value> dice, Optional<String> failure, boolean exits) {
        static final Answer READY = new Answer(Optional.empty(), Optional.empty(), Optional.empty(), false);

        static Answer failed(String reason, boolean exits) {
            return new Answer(Optional.empty(), Optional.empty(), Optional.of(reason), exits);
        }
    }

    private WorkerMessages() {}

    static String write(Record message) {
        return ValueJson.line(Mapper.write(message));
    }

    static <T> T read(String line, Class<T> type) throws IOException {
        return Mapper.read(ValueJson.read(new StringReader(line)), type);
    }
}
