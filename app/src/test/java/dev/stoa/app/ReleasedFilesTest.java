package dev.stoa.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.value.Value;
import dev.stoa.data.json.Fields;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.recording.RecordingReader;
import dev.stoa.data.recording.Turn;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What users stored with any release must open whole. Each save is of a turn within the recording of its name. */
class ReleasedFilesTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    @TempDir
    Path home;

    private static List<Path> named(String ending, int depth) throws IOException {
        try (Stream<Path> files = Files.walk(RELEASED, depth)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    static List<Path> saves() throws IOException {
        return named(".json", 2);
    }

    static List<Path> recordings() throws IOException {
        return named(".jsonl", 2);
    }

    static List<Path> packs() throws IOException {
        return named("pack.json", 4).stream().map(Path::getParent).toList();
    }

    @ParameterizedTest
    @MethodSource("saves")
    void aSaveGoesOnAsItsRecordingDid(Path save) throws IOException, StoreException {
        Files.copy(save, Files.createDirectories(home.resolve("saves")).resolve("old.json"));
        Cli.Result opened = new Cli(home).line("", "resume old --json");
        assertThat(opened.err()).isEmpty();
        long savedTurn = opened.lastObject().get("turn").getAsLong();

        List<Turn> rest = new ArrayList<>();
        try (RecordingReader recording = RecordingReader.open(Path.of(save + "l"))) {
            for (Optional<Turn> turn = recording.next(); turn.isPresent(); turn = recording.next()) {
                turn.filter(later -> later.turn() > savedTurn).ifPresent(rest::add);
            }
        }
        String actions = rest.stream().map(Turn::action).collect(Collectors.joining("\n"));
        assertThat(new Cli(home)
                        .line(actions, "resume old --json").objects().stream().skip(1))
                .isNotEmpty()
                .map(answer -> answer.get("fingerprint").getAsString())
                .isEqualTo(rest.stream().map(Turn::fingerprint).toList());
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void aRecordingVerifies(Path recording) {
        assertThat(new Cli(home).ok("replay", recording, "--verify")).startsWith("Verified");
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void theOrderOfKeysMeansNothing(Path recording) throws IOException {
        List<String> lines = Files.readAllLines(recording);
        lines.set(0, ValueJson.line(reversed(ValueJson.read(new StringReader(lines.get(0))))));
        assertThat(new Cli(home).ok("replay", Files.write(home.resolve("reversed.jsonl"), lines), "--verify"))
                .startsWith("Verified");
    }

    private static Value reversed(Value value) {
        if (value instanceof Value.Fields fields) {
            List<String> names = new ArrayList<>(fields.byName().keySet());
            Collections.reverse(names);
            Fields reordered = new Fields();
            names.forEach(name -> reordered.with(name, reversed(fields.byName().get(name))));
            return reordered.value();
        }
        return value instanceof Value.Items items ? Fields.list(items.values(), ReleasedFilesTest::reversed) : value;
    }

    @ParameterizedTest
    @MethodSource("packs")
    void aPackPassesItsCheck(Path pack) {
        assertThat(new Cli(home).stoa("check", pack).status()).isZero();
    }
}
