package dev.stoa.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.data.json.ObjectBuilder;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.settings.Settings;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What users stored with any release must open whole. A save NAME or NAME@TURN is of a turn in the recording NAME. */
class ReleasedFilesTest {
    /** Far enough to meet the next fight, market and level-up. Every turn is checked through the recordings. */
    private static final int TURNS_RESUMED = 40;

    @TempDir
    Path home;

    static List<Path> saves() throws IOException {
        return Released.matching("{*.json,games/*.json.gz}");
    }

    static List<Path> recordings() throws IOException {
        return Released.matching("{*.jsonl,games/*.jsonl.gz}");
    }

    static List<Path> packs() throws IOException {
        return Released.matching("packs/*");
    }

    static List<Path> jars() throws IOException {
        List<Path> slow = jarsThatExtendTheRpg();
        return Released.matching("jars/*").stream()
                .filter(jar -> !slow.contains(jar))
                .toList();
    }

    static List<Path> jarsThatExtendTheRpg() throws IOException {
        return Released.matching("jars/rpg-*");
    }

    static List<Path> homes() throws IOException {
        return Released.matching("home");
    }

    static List<Path> progress() throws IOException {
        return Released.matching("home/progress/rpg.json");
    }

    private Cli withJarsOfItsRelease(Path file) throws IOException {
        Released.copy(Released.releaseOf(file).resolve("jars"), home.resolve("plugins"));
        return new Cli(home);
    }

    @ParameterizedTest
    @MethodSource("saves")
    void aSaveGoesOnAsItsRecordingDid(Path save) throws IOException, StoreException {
        Cli cli = withJarsOfItsRelease(save);
        Files.write(Files.createDirectories(home.resolve("saves")).resolve("old.json"), Released.bytes(save));
        int savedTurn = Released.objects(save)
                .get(0)
                .getAsJsonObject("position")
                .get("turn")
                .getAsInt();
        Path recording = Path.of(save.toString().replaceFirst("(@\\d+)?\\.json", ".jsonl"));
        List<JsonObject> rest = Released.objects(recording).stream()
                .skip(savedTurn)
                .limit(1 + TURNS_RESUMED)
                .toList();
        String actions = rest.stream()
                .skip(1)
                .map(turn -> turn.get("action").getAsString() + "\n")
                .collect(Collectors.joining());

        Cli.Result resumed = cli.line(actions, "resume old --json");

        assertThat(resumed.err()).isEmpty();
        List<JsonElement> expected =
                rest.stream().map(turn -> turn.get("fingerprint")).toList();
        if (resumed.objects().get(0).get("fingerprint").isJsonNull()) {
            // A game with secrets shows no fingerprints, so the save that it leaves is compared.
            try (SaveSlot slot = new StoaHome(home).saves().claim("old")) {
                assertThat(slot.load().save().position().fingerprint())
                        .isEqualTo(expected.get(expected.size() - 1).getAsString());
            }
        } else {
            assertThat(resumed.objects())
                    .map(answer -> answer.get("fingerprint"))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void aRecordingVerifies(Path recording) throws IOException {
        assertVerifies(withJarsOfItsRelease(recording), Released.lines(recording));
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void theOrderOfKeysMeansNothing(Path recording) throws IOException {
        List<String> lines = new ArrayList<>(Released.lines(recording));
        lines.set(0, ValueJson.line(reversed(ValueJson.read(new StringReader(lines.get(0))))));
        assertVerifies(withJarsOfItsRelease(recording), lines);
    }

    private void assertVerifies(Cli cli, List<String> lines) throws IOException {
        Cli.Result result = cli.stoa("replay", Files.write(home.resolve("old.jsonl"), lines), "--verify");
        assertThat(result.out()).as(result.err()).isEqualTo("Verified: all " + (lines.size() - 1) + " turns match.\n");
        assertThat(result.status()).isZero();
    }

    @Test
    void theRecordingsHoldEveryKindOfActionAndBothEndings() throws IOException {
        Set<String> seen = new TreeSet<>();
        for (Path recording : recordings()) {
            for (JsonObject turn : Released.objects(recording)) {
                Stream.of("action", "outcome")
                        .filter(turn::has)
                        .forEach(name -> seen.add(turn.get(name).getAsString().split(":")[0]));
            }
        }
        assertThat(seen)
                .contains(("pick drop start move explore travel open rest offer onward buy sell buy-advised sell-spares"
                                + " equip unequip drink attack cast ability guard repeat flee perk round victory defeat relic answer skill draw switch give wait swap serum won lost")
                        .split(" "));
    }

    @ParameterizedTest
    @MethodSource("homes")
    void theSettingsHoldAndASaveGoesOnWithItsRecording(Path released) throws IOException, StoreException {
        Released.copy(released, home);
        assertThat(new StoaHome(home).settings().read(Assertions::fail))
                .isEqualTo(new Settings(new Appearance(Appearance.Palette.COLOUR_BLIND, true), Set.of("ring-pack")));

        Cli.Result resumed = new Cli(home).line("round\n", "resume --json");

        assertThat(resumed.err()).isEmpty();
        assertThat(new Cli(home).stoa("replay", "zombie-1", "--verify").out())
                .isEqualTo("Verified: all " + resumed.lastObject().get("turn") + " turns match.\n");
    }

    @ParameterizedTest
    @MethodSource("progress")
    void starsTiersAndScoresHold(Path released) throws IOException {
        Cli cli = withJarsOfItsRelease(released);
        Released.copy(released.getParent(), home.resolve("progress"));

        String outbreak = cli.line("", "--plain")
                .out()
                .lines()
                .filter(line -> line.contains("Outbreak"))
                .findFirst()
                .orElseThrow()
                .split("\\.")[0];
        assertThat(cli.line(outbreak + "\n2\n", "--plain").out()).containsPattern("[★*]{3} 21 ");
        assertThat(cli.line("", "play rpg --json --brief --seed 1 --set scenario=journey --set tier=1")
                        .err())
                .isEmpty();
        assertThat(JsonParser.parseString(cli.ok("scores", "--format", "json")).getAsJsonArray())
                .map(score -> score.getAsJsonObject().get("recording").getAsString())
                .hasSizeGreaterThan(1)
                .allSatisfy(recording -> assertThat(
                                cli.stoa("replay", recording, "--verify").out())
                        .startsWith("Verified"));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("jarsThatExtendTheRpg")
    void anExtensionOfTheRpgKeepsTheContract(Path jar) {
        aJarLoadsAndKeepsTheContract(jar);
    }

    @ParameterizedTest
    @MethodSource("jars")
    void aJarLoadsAndKeepsTheContract(Path jar) {
        assertThat(new Cli(home).ok("check", jar)).contains("keeps the contract");
    }

    private static Value reversed(Value value) {
        if (value instanceof Value.Fields fields) {
            List<String> names = new ArrayList<>(fields.byName().keySet());
            Collections.reverse(names);
            ObjectBuilder reordered = new ObjectBuilder();
            names.forEach(name -> reordered.with(name, reversed(fields.byName().get(name))));
            return reordered.value();
        }
        return value instanceof Value.Items items
                ? ObjectBuilder.list(items.values(), ReleasedFilesTest::reversed)
                : value;
    }

    @ParameterizedTest
    @MethodSource("packs")
    void aPackPassesItsCheck(Path pack) {
        assertThat(new Cli(home).stoa("check", pack).status()).isZero();
    }
}
