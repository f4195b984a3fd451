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

    /** The bot's move, with the state in which it has left its dice, or else why it has none. */
    record Answer(Status status, String text, Optional<Value> dice) {
        static final Answer READY = new Answer(Status.MOVED, "", Optional.empty());

        static Answer failed(Status status, String reason) {
            return new Answer(status, reason, Optional.empty());
        }

        /** Whether the worker ends after this, which is what stops its bot. */
        boolean exits() {
            return status == Status.OUT_OF_TIME || status == Status.WORKER_LOST;
        }
    }

    enum Status {
        MOVED,
        BOT_FAILED,
        MODE_FAILED,
        OUT_OF_TIME,

        /** The worker ran out of memory or ended, which an earlier bot in it may have caused. */
        WORKER_LOST
    }

    private WorkerMessages() {}

    static String write(Record message) {
        return ValueJson.line(Mapper.write(message));
    }

    static <T> T read(String line, Class<T> type) throws IOException {
        return Mapper.read(ValueJson.read(new StringReader(line)), type);
    }
}
