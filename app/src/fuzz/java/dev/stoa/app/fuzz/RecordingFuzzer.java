package dev.stoa.app.fuzz;

import dev.stoa.app.platform.replay.RecordingPlayer;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An input is a recording, which is listed and then played to its end. */
public final class RecordingFuzzer {
    private static final Bench BENCH = new Bench();

    private RecordingFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        for (String mode : Bench.MODES) {
            Path file = BENCH.file(mode + ".jsonl", new byte[0]);
            Files.delete(file);
            BENCH.stoa("", "run", mode, "--seed", "1", "--max-turns", "5", "--record", file.toString());
            BENCH.seed(mode, Files.readAllBytes(file));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Path file = BENCH.file("recordings/fuzzed.jsonl", input);
        BENCH.home.recordings().list();
        try (RecordingPlayer player = new RecordingPlayer(BENCH.installation, file)) {
            while (player.hasNext()) {
                player.next().styledMessages();
            }
            player.problem().ifPresent(Bench::requireExplained);
        } catch (StoreException refused) {
            Bench.requireExplained(refused.sentence());
        }
    }
}
