package dev.stoa.app.fuzz;

import dev.stoa.api.host.HostException;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.save.Save;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An input is a save. */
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
        BENCH.file("saves/fuzzed.json", Bench.sealed(input));
        BENCH.home.saves().list();
        try (SaveSlot slot = BENCH.home.saves().claimExisting("fuzzed")) {
            Save save = slot.load().save();
            ConfiguredMode configured = ConfiguredMode.stored(BENCH.installation, save.origin(), "The save");
            Bench.playOn(RunningGame.restore(configured, save.origin().seed(), save.position(), "The save"));
        } catch (StoreException | HostException refused) {
            Bench.requireExplained(refused.getMessage());
        }
    }
}
