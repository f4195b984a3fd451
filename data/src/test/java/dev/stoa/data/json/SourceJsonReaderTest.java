package dev.stoa.data.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.data.text.LimitException;
import dev.stoa.data.text.Quota;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceJsonReaderTest {
    private final List<String> problems = new ArrayList<>();

    private SourceJsonReader.Document read(String text) {
        return SourceJsonReader.read(
                "f", text, new Quota(1000, "Too many."), problem -> problems.add(problem.toString()));
    }

    @Test
    void commentsAndTrailingCommasChangeNothing() {
        SourceNode untidy = read("// one\n{\"a\": [1, 2.0, /* two */ ],\u00a0\"b\": \"//,]\", // three\n}")
                .values()
                .get(0);

        assertThat(untidy.value())
                .isEqualTo(read("{\"a\":[1,2],\"b\":\"//,]\"}").values().get(0).value());
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void everyValueKnowsItsPlace(String lineEnd) {
        SourceNode node = read("{/* a\nb */ \"k\\\"\": true,\n  \"list\": [1,\n\t-2]}".replace("\n", lineEnd))
                .values()
                .get(0);

        assertThat(node.locate(List.of("k\""), false)).hasToString("f:2:13");
        assertThat(node.locate(List.of("list"), true)).hasToString("f:3:3");
        assertThat(node.locate(List.of("list", "1"), false)).hasToString("f:4:2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a" 1}      | f:1:6: Expected ':' after the field's name, but found '1'.
            {a: 1}       | f:1:2: Expected a field's name in straight double quotes, but found 'a'.
            {"a": 'b'}   | f:1:7: Expected a value
            {"a": 01}    | f:1:7: Expected a value
            [1,,2]       | f:1:4: Expected a value
            [1 2]        | f:1:3: A comma is missing here, before '2'.
            {"a": 1 {}   | f:1:9: Expected ',' or '}', but found '{'.
            [,]          | f:1:2: Expected a value
            {"a": "b}    | f:1:7: This text has no closing quote
            {"a": "\\q"} | f:1:7: This text holds a control character or a lone backslash
            {"a": [1     | f:1:7: This is never closed: the file ends before its ']'.
            {} {}        | f:1:4: Expected the end of the file
            [] /* no     | f:1:4: This comment is never closed
            // nothing   | f:1:1: The file is empty
            {"a": 1e999} | f:1:7: The number '1e999' is too large.
            """)
    void badSyntaxIsExplained(String text, String problem) {
        read(text);

        assertThat(problems).singleElement().asString().startsWith(problem);
    }

    @Test
    void aMissingCommaIsReportedOnTheLineThatLacksIt() {
        read("{\"a\": [1] // one\n\n \"b\": 2}");

        assertThat(problems).containsExactly("f:1:10: A comma is missing here, before '\"b\"'.");
    }

    @Test
    void readingGoesOnAfterABadEntry() {
        SourceJsonReader.Document document = read("[{\"a\" 1},\n{\"b\": 2}\n{\"c\": 3},\n{\"d\": x}]");

        assertThat(document.values()).extracting(node -> node.place().line()).containsExactly(2, 3);
        assertThat(problems).extracting(line -> line.substring(0, 5)).containsExactly("f:1:7", "f:2:9", "f:4:7");
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> read("[".repeat(100_000)))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("limit of 32");
    }

    @Property(seed = "3", tries = 3000)
    void anyTextIsReadOrExplained(
            @ForAll @Chars({'[', ']', '{', '}', '"', ',', ':', '1', '/', '*', '\\', '\n', 'a'}) @StringLength(max = 14)
                    String text) {
        problems.clear();

        assertThat(read(text).complete() || !problems.isEmpty()).isTrue();
    }
}
