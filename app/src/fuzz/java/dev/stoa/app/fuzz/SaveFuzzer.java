package dev.stoa.app.fuzz;

import dev.stoa.api.host.HostException;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.save.Save;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.Digest;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An input is a save. Its checksum is mended where it is JSON, or hardly any would get past that. */
public final class SaveFuzzer {
    private static final Bench BENCH = new Bench();

    private SaveFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        for (String mode : Bench.MODES) {
            Path save = BENCH.scratch.resolve("saves/" + mode + ".json");
            if (!Files.exists(save)) {
                BENCH.stoa(Bench.opening(BENCH.setup(mode)), "play", mode, "--json", "--seed", "1", "--save", mode);
            }
            BENCH.seed(mode, Files.readAllBytes(save));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        BENCH.file("saves/fuzzed.json", sealed(input));
        BENCH.installation.home().saves().list();
        try (SaveSlot slot = BENCH.installation.home().saves().claimExisting("fuzzed")) {
            Save save = slot.load().save();
            ConfiguredMode configured = ConfiguredMode.stored(BENCH.installation, save.origin(), "The save");
            Bench.playOn(RunningGame.restore(configured, save.origin().seed(), save.position(), "The save"));
        } catch (StoreException | HostException refused) {
            Bench.requireExplained(refused.getMessage());
        }
    }

    private static byte[] sealed(byte[] input) {
        try {
            if (!(ValueJson.read(new StringReader(new String(input, StandardCharsets.UTF_8)))
                    instanceof Value.Fields tree)) {
                return input;
            }
            Map<String, Value> covered = new LinkedHashMap<>(tree.byName());
            covered.keySet().removeAll(List.of("checksum", "mode"));
            Map<String, Value> fields = new LinkedHashMap<>(tree.byName());
            fields.put("checksum", new Value.Chars(Digest.of(new Value.Fields(covered))));
            return ValueJson.line(new Value.Fields(fields)).getBytes(StandardCharsets.UTF_8);
        } catch (IOException notJson) {
            return input;
        }
    }
}
