package dev.stoa.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Scripts keep their games: each command prints what a release printed, and may only add to it. */
class ReleasedOutputTest {
    @TempDir
    Path home;

    static List<Arguments> commands() throws IOException {
        List<Arguments> commands = new ArrayList<>();
        for (Path file : Released.matching("outputs*.jsonl.gz")) {
            for (JsonObject pinned : Released.objects(file)) {
                commands.add(Arguments.of(file.getParent(), pinned.get("line").getAsString(), pinned));
            }
        }
        return commands;
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("commands")
    void aCommandGivesWhatItGave(Path release, String line, JsonObject pinned) throws IOException {
        Released.copy(release.resolve("home"), home);
        Cli cli = new Cli(home);
        String input = pinned.get("input").getAsString();
        Object[] words = Stream.of(line.split(" "))
                .map(word -> word.replace("FIXTURES", release.toString()).replace("HOME", home.toString()))
                .toArray();
        Files.delete(home.resolve("settings.json"));
        if (pinned.has("save")) {
            String save = "saves/" + pinned.get("save").getAsString() + ".json";
            Files.write(home.resolve(save), Released.bytes(release.resolve(save + ".gz")));
        }

        Cli.Result result = cli.typing(input, words);

        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
        JsonElement expected = pinned.get("expected");
        switch (pinned.get("check").getAsString()) {
            case "words" ->
                assertThat(result.out().strip().split(" "))
                        .startsWith(expected.getAsString().split(" "));
            case "json" -> assertHolds(result.lastObject(), expected, "");
            case "csv" -> assertHolds(rows(result.out()), rows(expected.getAsString()), "");
            case "runs" ->
                assertHolds(rows(Files.readString(home.resolve("runs.csv"))), rows(expected.getAsString()), "");
            case "ids" ->
                assertThat(JsonParser.parseString(result.out()).getAsJsonArray())
                        .map(row -> row.getAsJsonObject().get("id"))
                        .containsAll(expected.getAsJsonArray());
            case "fields" ->
                assertThat((input.isEmpty()
                                        ? Stream.of(result.out())
                                        : result.out().lines())
                                .flatMap(text -> fields(JsonParser.parseString(text), ""))
                                .distinct())
                        .map(JsonPrimitive::new)
                        .containsAll(expected.getAsJsonArray().asList().stream()
                                .map(JsonElement::getAsJsonPrimitive)
                                .toList());
            case "save" ->
                assertThat(cli.line("", "resume piped --json").lastObject().get("fingerprint"))
                        .isEqualTo(expected);
            case "actions" ->
                assertThat(Released.objects(home.resolve("game.jsonl")).stream().skip(1))
                        .map(turn -> turn.get("action"))
                        .containsExactlyElementsOf(expected.getAsJsonArray());
            case "answers" ->
                assertHolds(JsonParser.parseString(result.objects().toString()), expected, "");
            default -> fail("There is no check " + pinned.get("check"));
        }
    }

    /** Objects may have gained fields. All else must be equal. */
    private static void assertHolds(JsonElement now, JsonElement then, String path) {
        if (then instanceof JsonObject old && now instanceof JsonObject object) {
            old.asMap().forEach((name, value) -> assertHolds(object.get(name), value, path + "/" + name));
        } else if (then instanceof JsonArray old && now instanceof JsonArray array && array.size() == old.size()) {
            IntStream.range(0, old.size()).forEach(i -> assertHolds(array.get(i), old.get(i), path + "/" + i));
        } else {
            assertThat(now).as(path).isEqualTo(then);
        }
    }

    private static JsonElement rows(String csv) throws IOException {
        try (CSVParser parser =
                CSVParser.parse(csv, CSVFormat.DEFAULT.builder().setHeader().get())) {
            return new Gson().toJsonTree(parser.stream().map(CSVRecord::toMap).toList());
        }
    }

    /** Names each field by what holds it, so that a tree of any depth has few names. */
    private static Stream<String> fields(JsonElement value, String owner) {
        if (value instanceof JsonArray array) {
            return array.asList().stream().flatMap(item -> fields(item, owner));
        }
        if (!(value instanceof JsonObject object)) {
            return Stream.empty();
        }
        String holder = object.has("type") ? object.get("type").getAsString() : owner;
        return object.entrySet().stream()
                .flatMap(field -> Stream.concat(
                        Stream.of(holder + "." + field.getKey() + ":" + kind(field.getValue())),
                        fields(field.getValue(), field.getKey())));
    }

    private static String kind(JsonElement value) {
        if (value instanceof JsonPrimitive primitive) {
            return primitive.isString() ? "string" : primitive.isNumber() ? "number" : "boolean";
        }
        return value.isJsonNull() ? "null" : value.isJsonArray() ? "array" : "object";
    }
}
