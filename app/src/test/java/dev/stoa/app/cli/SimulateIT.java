package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.gson.JsonObject;
import dev.stoa.app.Cli;
import dev.stoa.app.Launch;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulateIT {
    @TempDir
    Path folder;

    @Test
    void aSignalPrintsAnEvenPartialResult() throws Exception {
        Launch launch = new Launch(folder);
        Process stoa = launch.start(
                "exec \"$STOA\" simulate zombie --seed 1 --runs 1000000000 --vary size=5,50,500 --format json --runs-file runs.csv --chart chart.png");
        Path runs = folder.resolve("runs.csv");
        while (!Files.exists(runs) || Files.size(runs) == 0) {
            Thread.sleep(20);
        }
        stoa.toHandle().destroy(); // SIGTERM, since a test in the background may have inherited a deaf SIGINT.

        JsonObject result = new Cli.Result(
                        0, new String(stoa.getInputStream().readAllBytes(), StandardCharsets.UTF_8), "")
                .lastObject();
        assertThat(launch.await(stoa)).isIn(130, 143);
        assumeFalse(launch.err().contains("Fontconfig"), "this machine has no fonts");
        assertThat(ImageIO.read(folder.resolve("chart.png").toFile()).getWidth())
                .isEqualTo(960);
        assertThat(result.get("partial").getAsBoolean()).isTrue();
        long[] counts = result.getAsJsonArray("cells").asList().stream()
                .mapToLong(cell -> cell.getAsJsonObject().get("runs").getAsLong())
                .toArray();
        assertThat(counts[2]).isPositive().isBetween(counts[0] - 1, counts[0]);
        assertThat(Files.readAllLines(runs))
                .hasSize(1 + (int) LongStream.of(counts).sum());
    }

    @Test
    void shortOfMemoryItUsesFewerThreads() throws Exception {
        String simulate = "\"$STOA\" simulate zombie --seed 1 --runs 8 --set size=2000000 --set rounds=3 --format json";
        Cli.Result tight = new Launch(folder).run("STOA_OPTS=-Xmx100m " + simulate + " --threads 8");
        assertThat(tight.err()).contains("Memory is short");
        assertThat(tight.status()).isZero();
        assertThat(tight.out())
                .isEqualTo(new Launch(folder).run(simulate + " --threads 1").out());
    }

    @Test
    void aGameThatCannotFitIsRefused() throws Exception {
        Cli.Result result = new Launch(folder)
                .run("STOA_OPTS=-Xmx64m \"$STOA\" simulate zombie --seed 1 --runs 2 --set size=10000000 --threads 1");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .startsWith("stoa: One game with these options needs more than")
                .hasLineCount(1);
    }

    @Tag("slow")
    @Test
    void memoryDoesNotGrowWithTheRuns() throws Exception {
        Cli.Result result = new Launch(folder)
                .run(
                        "STOA_OPTS=-Xmx32m \"$STOA\" simulate zombie --seed 1 --runs 3000000 --set size=1 --threads 2 --runs-file /dev/null");
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains("3000000 runs");
    }

    @Test
    void theChartHasALineForEachResult() throws Exception {
        Cli.Result result = new Launch(folder)
                .run(
                        "\"$STOA\" simulate zombie --seed 1 --runs 200 --set size=5 --vary cure=0..100:50 --chart chart.png");
        assumeFalse(result.err().contains("needs fontconfig"), "this machine has no fonts");
        BufferedImage chart = ImageIO.read(folder.resolve("chart.png").toFile());
        Set<Integer> colours = IntStream.of(
                        chart.getRGB(0, 0, chart.getWidth(), chart.getHeight(), null, 0, chart.getWidth()))
                .mapToObj(pixel -> pixel & 0xffffff)
                .collect(Collectors.toSet());
        assertThat(colours).contains(0xd55e00, 0x0072b2, 0x009e73);
    }
}
