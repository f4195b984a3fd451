package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.Cli;
import dev.stoa.app.Launch;
import dev.stoa.app.SeatedModes;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressIT {
    @TempDir
    Path folder;

    @Test
    void stoasThatFinishAtOnceLoseNothing() throws Exception {
        Launch launch = new Launch(folder);
        Cli cli = SeatedModes.withRace(Files.createDirectories(launch.home()));
        String finishFifteenTimes = "run\\n:undo\\n".repeat(15);

        Cli.Result result = launch.run("for seed in 1 2 3; do printf '" + finishFifteenTimes
                + "' | \"$STOA\" play race --json --set runners=1 --set goal=2 --seed $seed >/dev/null & done; wait");

        assertThat(result.err()).isEmpty();
        assertThat(cli.line("", "play race --json --seed 1")
                        .lastObject()
                        .getAsJsonObject("metrics")
                        .get("earlier")
                        .getAsInt())
                .isEqualTo(45);
    }
}
