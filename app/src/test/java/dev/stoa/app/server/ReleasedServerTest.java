package dev.stoa.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.stoa.app.Released;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A server opens the files that a released one has stored: its accounts, their saves and their shared matches. */
class ReleasedServerTest {
    static List<Path> servers() throws IOException {
        return Released.matching("server");
    }

    @ParameterizedTest
    @MethodSource("servers")
    void eachPlayerGoesOnWhereTheyWere(Path released, @TempDir Path scratch) throws IOException, StoreException {
        Released.copy(released.resolve("files"), TestServer.home(scratch).resolve("server"));
        List<JsonObject> cases = Released.objects(released.resolve("expected.jsonl"));
        try (TestServer server = new TestServer(scratch, false, "")) {
            assertThat(cases).isNotEmpty();
            for (JsonObject expected : cases) {
                String player = expected.get("player").getAsString();
                // The fixtures hold no private key, so the player gets a second one.
                Files.writeString(
                        server.file("players/" + player + "/authorized_keys"),
                        Files.readString(Path.of(server.ssh.key(player) + ".pub")),
                        StandardOpenOption.APPEND);

                JsonObject answer = server.ssh
                        .run(player, expected.get("line").getAsString() + " --json --brief")
                        .lastObject();

                assertThat(answer.get("turn")).isEqualTo(expected.get("turn"));
                assertThat(answer.getAsJsonArray("actions")).isNotEmpty();
            }
        }
    }
}
