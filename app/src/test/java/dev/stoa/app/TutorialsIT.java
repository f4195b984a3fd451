package dev.stoa.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Follows the docs as a reader would, through the real launcher. A block under a line that ends in a path and
 * a colon is a file; each line of an {@code sh} block is run; a {@code text} block holds lines that the last one printed.
 * A simulation whose output the page does not show is cut to ten games.
 */
class TutorialsIT {
    private static final Path CHECKOUT =
            Path.of(System.getProperty("stoa.checkout")).toAbsolutePath();
    private static final Pattern BLOCK = Pattern.compile("(?ms)(?:`([^`\\s]+)`:\n\n)?^```(\\w+)\n(.*?)^```$");

    /** A simulation of 500 games or more, or a Maven build. */
    private static final Pattern SLOW = Pattern.compile("--runs (\\d{4,}|[5-9]\\d\\d)|(?m)^mvn -q");

    private static final Pattern MANY_RUNS = Pattern.compile("--runs \\d{3,}");

    @TempDir
    Path temp;

    static List<Path> quickPages() throws IOException {
        return pagesWithCommands(false);
    }

    static List<Path> slowPages() throws IOException {
        return pagesWithCommands(true);
    }

    private static List<Path> pagesWithCommands(boolean slow) throws IOException {
        List<Path> pages = new ArrayList<>();
        try (Stream<Path> docs = Files.list(CHECKOUT.resolve("docs"))) {
            for (Path page : Stream.concat(Stream.of(CHECKOUT.resolve("README.md")), docs.sorted())
                    .toList()) {
                String text = page.toString().endsWith(".md") ? Files.readString(page) : "";
                if (text.contains("```sh\n") && SLOW.matcher(text).find() == slow) {
                    pages.add(page);
                }
            }
        }
        return pages;
    }

    @Tag("slow")
    @Timeout(value = 20, unit = TimeUnit.MINUTES)
    @ParameterizedTest
    @MethodSource("slowPages")
    void theSlowPageWorksAsWritten(Path page) throws IOException, InterruptedException {
        thePageWorksAsWritten(page);
    }

    @ParameterizedTest
    @MethodSource("quickPages")
    void thePageWorksAsWritten(Path page) throws IOException, InterruptedException {
        List<MatchResult> blocks =
                BLOCK.matcher(Files.readString(page)).results().toList();
        // A copy, since the lines that a page quotes from an example are written like any file.
        FileUtils.copyDirectory(
                CHECKOUT.resolve("examples").toFile(), temp.resolve("examples").toFile());
        String printed = "";
        int commands = 0;
        for (int i = 0; i < blocks.size(); i++) {
            MatchResult block = blocks.get(i);
            boolean outputIsShown = blocks.stream()
                    .skip(i + 1L)
                    .map(later -> later.group(2))
                    .takeWhile(kind -> !kind.equals("sh"))
                    .anyMatch("text"::equals);
            if (block.group(2).equals("sh")) {
                for (String command : block.group(3).replace("\\\n", "").lines().toList()) {
                    printed = run(
                            outputIsShown ? command : MANY_RUNS.matcher(command).replaceAll("--runs 10"));
                    commands++;
                }
            } else if (block.group(2).equals("text")) {
                assertThat(printed.lines())
                        .containsSubsequence(block.group(3).lines().toList());
            } else if (block.group(1) != null && block.group(1).contains("/")) {
                Path file = temp.resolve(block.group(1));
                Files.createDirectories(file.getParent());
                Files.writeString(file, block.group(3));
            }
        }
        assertThat(commands).isPositive();
    }

    private String run(String command) throws IOException, InterruptedException {
        Path output = temp.resolve("output.txt");
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", command)
                .directory(temp.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        shell.environment().put("STOA_HOME", temp.resolve("home").toString());
        shell.environment().merge("PATH", CHECKOUT.toString(), (usual, own) -> own + File.pathSeparator + usual);
        Process process = shell.start();
        try {
            process.getOutputStream().close();
            process.waitFor();
        } finally {
            process.destroyForcibly();
        }
        String printed = Files.readString(output);
        assertThat(process.exitValue())
                .as("%s%n%s", command, printed)
                .isEqualTo(command.endsWith("# exits with 1") ? 1 : 0);
        assertThat(printed).as(command).doesNotContain("stoa: Skipped");
        return printed;
    }
}
