package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.Cli;
import dev.stoa.app.Launch;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kills and starves the real process. */
class SavesIT {
    private static final String GAME = "zombie --json --seed 3 --set size=20000 --set rounds=0";

    @TempDir
    Path folder;

    private static BufferedReader answers(Process process) {
        return process.inputReader(StandardCharsets.UTF_8);
    }

    @Tag("slow")
    @Test
    void noAnsweredTurnIsLostToKillNine() throws Exception {
        Launch launch = new Launch(folder);
        Cli cli = new Cli(launch.home());
        Path recording = folder.resolve("game.jsonl");
        cli.line("", "play " + GAME + " --save game --record", recording);
        int turn = 0;
        for (int answered = 1; answered <= 6; answered++) {
            Process stoa = launch.start("exec \"$STOA\" resume game --json");
            stoa.getOutputStream().write("round\n".repeat(15).getBytes(StandardCharsets.UTF_8));
            stoa.getOutputStream().flush();
            assertThat(answers(stoa).lines().limit(1 + answered).count()).isEqualTo(1 + answered);
            stoa.destroyForcibly().waitFor();

            Cli.Result resumed = cli.line("", "resume game --json");
            assertThat(resumed.err()).isEmpty();
            assertThat(resumed.lastObject().get("turn").getAsInt()).isGreaterThanOrEqualTo(turn + answered);
            turn = resumed.lastObject().get("turn").getAsInt();
            assertThat(resumed.lastObject().get("fingerprint"))
                    .isEqualTo(cli.line("round\n".repeat(turn), "play " + GAME)
                            .lastObject()
                            .get("fingerprint"));
        }
        assertThat(cli.ok("replay", recording, "--verify")).isEqualTo("Verified: all " + turn + " turns match.\n");
    }

    @Test
    void aSecondProcessCannotTakeASave() throws Exception {
        Launch launch = new Launch(folder);
        Process first = launch.start("exec \"$STOA\" play " + GAME + " --save game");
        assertThat(answers(first).readLine()).startsWith("{\"turn\":0");

        assertThat(new Cli(launch.home()).line("", "resume game --json"))
                .isEqualTo(new Cli.Result(
                        1, "", "stoa: The save 'game' is in use by another Stoa; close that game first.\n"));

        first.getOutputStream().close();
        assertThat(launch.await(first)).isZero();
    }

    @Test
    void aDiskThatFillsLeavesTheLastGoodSave() throws Exception {
        Launch launch = new Launch(folder);
        Cli cli = new Cli(launch.home());
        cli.line("round\n", "play " + GAME + " --save game");

        Cli.Result starved = launch.run(
                "\"$STOA\" --version >/dev/null; printf 'round\\nround\\n' | (ulimit -f 8; exec \"$STOA\" resume game --json) | cat");

        assertThat(starved.lastObject().get("turn").getAsInt()).isEqualTo(3);
        assertThat(starved.err()).contains("The game is not saved. Could not write", "file too large");
        assertThat(cli.line("", "resume game --json").lastObject().get("turn").getAsInt())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zombie", "rpg"})
    void whatOneJvmRecordsAnotherVerifies(String mode) throws Exception {
        Launch launch = new Launch(folder);
        assertThat(launch.run("\"$STOA\" run " + mode + " --seed 5 --max-turns 400 --record game.jsonl")
                        .status())
                .isZero();
        assertThat(new Cli(launch.home()).ok("replay", folder.resolve("game.jsonl"), "--verify"))
                .startsWith("Verified");
    }

    @Test
    void aSecondProcessCannotTakeARecording() throws Exception {
        Launch launch = new Launch(folder);
        Path recording = folder.resolve("game.jsonl");
        Process first = launch.start("exec \"$STOA\" play " + GAME + " --record game.jsonl");
        assertThat(answers(first).readLine()).startsWith("{\"turn\":0");
        byte[] begun = Files.readAllBytes(recording);

        Cli.Result second = new Cli(launch.home()).line("", "run zombie --seed 1 --record", recording);

        assertThat(second.status()).isOne();
        assertThat(second.err()).contains("is being written by another Stoa");
        assertThat(recording).hasBinaryContent(begun);
        first.getOutputStream().close();
        assertThat(launch.await(first)).isZero();
    }

    @Test
    void aClosedInputIsTheEndOfInput() throws Exception {
        Launch launch = new Launch(folder);
        Cli cli = new Cli(launch.home());
        cli.line("round\n", "play zombie --json --seed 1 --save game");
        assertThat(launch.run("\"$STOA\" resume game --plain <&- 2>&-").out()).endsWith("Saved as 'game'.\n");
        assertThat(cli.line("", "resume game --json").lastObject().get("turn").getAsInt())
                .isOne();
    }
}
