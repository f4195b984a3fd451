package dev.stoa.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every page is whole: its code fences are closed, its links lead somewhere, and what it quotes is in the source. */
class MarkdownTest {
    private static final Pattern QUOTE = Pattern.compile("(?s)[Ff]rom\\s`(\\S+\\.java)`:\n\n```java\n(.*?)```");

    private static String squeezed(String code) {
        return code.replaceAll("\\s", "");
    }

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (String folder : List.of("..", "../docs", "../examples")) {
            try (Stream<Path> files = Files.list(Path.of(folder))) {
                files.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aPageIsWhole(Path page) throws IOException {
        assertThat(faultsOf(page)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ```~screen                       | a fence is open
            ```~screen~~```sh~ls~```         | a fence is open
            From `Gone.java`:~~```java~x~``` | no such lines in Gone.java
            [rules](gone.md)                 | no file gone.md
            ![chart](images/gone.png)        | no file images/gone.png
            # The `big` top~[a](#the-big-top) [b](page.md#end) | no heading page.md#end
            """)
    void aFaultIsNoticed(String text, String fault, @TempDir Path folder) throws IOException {
        assertThat(faultsOf(Files.writeString(folder.resolve("page.md"), text.replace('~', '\n'))))
                .containsExactly(fault);
    }

    private static List<String> faultsOf(Path page) throws IOException {
        List<String> faults = new ArrayList<>();
        for (Matcher quote = QUOTE.matcher(Files.readString(page)); quote.find(); ) {
            Path source = page.resolveSibling("..").resolve(quote.group(1));
            if (!Files.exists(source) || !squeezed(Files.readString(source)).contains(squeezed(quote.group(2)))) {
                faults.add("no such lines in " + quote.group(1));
            }
        }
        for (Node node : nodesOf(page)) {
            if (node instanceof FencedCodeBlock block
                    && (block.getClosingFenceLength() == null
                            || block.getLiteral().contains("```"))) {
                faults.add("a fence is open");
            } else if (node instanceof Link link) {
                faultOfLink(page, link.getDestination()).ifPresent(faults::add);
            } else if (node instanceof Image image) {
                faultOfLink(page, image.getDestination()).ifPresent(faults::add);
            }
        }
        return faults;
    }

    private static Optional<String> faultOfLink(Path page, String link) throws IOException {
        URI uri = URI.create(link);
        if (uri.isAbsolute()) {
            return Optional.empty();
        }
        Path target = uri.getPath().isEmpty() ? page : page.resolveSibling(uri.getPath());
        if (!Files.exists(target)) {
            return Optional.of("no file " + link);
        }
        boolean found = uri.getFragment() == null
                || nodesOf(target).stream()
                        .filter(Heading.class::isInstance)
                        .map(MarkdownTest::anchor)
                        .anyMatch(uri.getFragment()::equals);
        return found ? Optional.empty() : Optional.of("no heading " + link);
    }

    private static String anchor(Node heading) {
        String words = TextContentRenderer.builder().build().render(heading);
        return words.strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} -]", "")
                .replace(' ', '-');
    }

    private static List<Node> nodesOf(Path page) throws IOException {
        return within(Parser.builder().build().parse(Files.readString(page))).toList();
    }

    private static Stream<Node> within(Node node) {
        return Stream.concat(
                Stream.of(node),
                Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext)
                        .flatMap(MarkdownTest::within));
    }
}
