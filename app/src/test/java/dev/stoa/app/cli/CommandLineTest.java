package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.stoa.app.Cli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        run zombie --set size=0            | The option 'size' must be a whole number from 1 to 10000000, not '0'.
        play zombie --set size=-3          | The option 'size' must be a whole number from 1 to 10000000, not '-3'.
        run zombie --set size=abc          | The option 'size' must be a whole number from 1 to 10000000, not 'abc'.
        run zombie --set size=10000001     | The option 'size' must be a whole number from 1 to 10000000, not '10000001'.
        run zombi                          | There is no mode 'zombi'; did you mean 'zombie'?
        run zombie --set sise=3            | There is no option 'sise'; did you mean 'size'?
        run zombie --set size              | --set takes NAME=VALUE, not 'size'.
        run zombie --bot randon            | The mode 'zombie' has no bot 'randon'; did you mean 'random'?
        run zombie --max-turns 0           | --max-turns must be at least 1, not 0.
        run zombie --tarce                 | 'stoa run' has no flag '--tarce'; did you mean '--trace'?
        run zombie extra                   | 'extra' is one word too many; see 'stoa run --help'.
        run                                | Missing required parameter: 'MODE'; see 'stoa run --help'.
        run zombie --set dice=glibc --seed -1 | With these options a seed must be from 0 to 2147483647, not -1.
        paly zombie                        | There is no command 'paly'; did you mean 'play'?
        play zombie --plain --json         | Choose either --plain or --json.
        play zombie --save ../out          | '../out' cannot be a save's name; use letters, digits, spaces and hyphens, as in 'my-game'.
        list mode                          | There is no list of 'mode'; did you mean 'modes'?
        simulate zombie --runs 0           | --runs must be from 1 to 1000000000000, not 0.
        simulate zombie --runs 1 --vary size=9..1 | The range '9..1' must run upwards with a step of at least 1, as in 10..100:10.
        simulate zombie --runs 1 --vary size=1..9999999 | A sweep may have 10000 cells at the most; vary fewer values.
        """)
    void aWrongLineGetsOneSentenceAndStatus2(String line, String sentence) {
        assertThat(new Cli(home).line("", line)).isEqualTo(new Cli.Result(2, "", "stoa: " + sentence + "\n"));
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aTraceEndsInTheOutcome() {
        List<String> lines = new Cli(home)
                .line("", "run zombie --seed 999 --set size=2 --set dice=glibc --trace")
                .out()
                .lines()
                .toList();
        assertThat(lines)
                .filteredOn(line -> line.startsWith("Round"))
                .hasSize(10)
                .startsWith("Round 1: Good-90 Zombie-90")
                .endsWith("Round 10: Bad-10");
        assertThat(lines).last().isEqualTo("Outcome: bad rounds=10 survivors=1 good=0 bad=1 zombie=0");
    }

    @Test
    void aPickedSeedIsShownAndRepeatsTheGame() {
        Cli.Result picked = new Cli(home).line("", "run zombie --trace");
        assertThat(new Cli(home)
                        .ok(
                                "run",
                                "zombie",
                                "--trace",
                                "--seed",
                                picked.err().replace("Seed:", "").strip()))
                .isEqualTo(picked.out());
    }

    @Test
    void aGameCutShortIsUnfinished() {
        assertThat(new Cli(home).ok("run", "zombie", "--max-turns", 2, "--seed", Long.MIN_VALUE))
                .startsWith("Outcome: unfinished rounds=2 ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"modes", "options", "bots", "packs", "content"})
    void everyListIsAnArrayOfObjectsWithIds(String what) {
        assertThat(JsonParser.parseString(new Cli(home).ok("list", what, "--format", "json"))
                        .getAsJsonArray())
                .isNotEmpty()
                .allMatch(row -> row.getAsJsonObject().has("id"));
    }

    @Test
    void helpNamesEveryCommand() {
        assertThat(new Cli(home).ok("--help"))
                .contains(
                        "play",
                        "resume",
                        "run",
                        "simulate",
                        "replay",
                        "list",
                        "check",
                        "new",
                        "import",
                        "schema",
                        "completion");
    }
}
