package dev.stoa.app.platform.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.pack.ResolvedEntry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
    private static final String DRACHMA = "{\"type\": \"coin\", \"id\": \"drachma\", \"extends\": \"obol\"}";

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path temp;

    private Path plugin(String name) {
        return temp.resolve("plugins").resolve(name);
    }

    private Library library(Set<String> switchedOff, Path... extra) {
        return Library.discover(
                temp.resolve("plugins"),
                List.of(extra),
                new ExitedJars(temp.resolve("exited")),
                switchedOff,
                warnings::add);
    }

    private static List<GameMode> added(Library library) {
        return library.modes().stream()
                .filter(mode -> !library.isBuiltIn(mode.info().id()))
                .toList();
    }

    private static List<String> coins(Library library) {
        return library.content(added(library).get(0)).entries().stream()
                .map(ResolvedEntry::id)
                .toList();
    }

    private void assertSkipped(Jars jar, String reason) throws IOException {
        jar.at(plugin("bad.jar"));
        Library library = library(Set.of());

        assertThat(added(library)).isEmpty();
        assertThat(library.plugins())
                .singleElement()
                .satisfies(info -> assertThat(info.problem().orElseThrow()).contains(reason));
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("bad.jar", reason)
                .doesNotContain("\n");
    }

    @Test
    void packsComeAsFoldersZipsJarsAndServices() throws IOException {
        Jars.mode(temp, "toss").at(plugin("z-toss.jar"));
        new Jars().withPack("", "a", "toss", DRACHMA).at(plugin("a.ZIP"));
        new Jars()
                .withPack("top/", "b", "toss", DRACHMA.replace("drachma", "mina"))
                .at(plugin("b.jar"));
        Jars.mode(temp, "unused")
                .without("META-INF/services/dev.stoa.api.mode.GameMode")
                .withPack("pack/", "c", "toss", DRACHMA.replace("drachma", "talent"))
                .at(plugin("c.jar"));
        Files.writeString(plugin("notes.txt"), "Not a plugin.");
        Library library = library(Set.of());

        assertThat(coins(library)).containsExactly("obol", "drachma", "mina", "talent");
        assertThat(library.plugins())
                .extracting(PluginInfo::offers)
                .containsExactly("pack a for toss", "pack b for toss", "pack c for toss", "mode toss");
        assertThat(warnings).isEmpty();
    }

    @Test
    void jarsWithTheSameClassNamesStayApartAndARepeatedIdIsSkipped() throws IOException {
        Jars.mode(temp, "heads").at(plugin("a.jar"));
        Jars tails = Jars.mode(temp, "tails");
        tails.at(plugin("b.jar"));
        tails.at(plugin("c.jar"));

        assertThat(added(library(Set.of(), plugin("../plugins/a.jar"))))
                .extracting(mode -> mode.info().id())
                .containsExactly("heads", "tails");
        assertThat(warnings)
                .containsExactly(
                        "Skipped " + plugin("c.jar") + ": The mode id 'tails' is taken by " + plugin("b.jar") + ".");
    }

    @Test
    void aBundledCopyOfTheApiIsHarmless() throws IOException {
        try (InputStream api = GameMode.class.getResourceAsStream("GameMode.class")) {
            Jars.mode(temp, "toss")
                    .with("dev/stoa/api/mode/GameMode.class", api.readAllBytes())
                    .at(plugin("fat.jar"));
        }

        assertThat(coins(library(Set.of()))).containsExactly("obol");
    }

    @Test
    void aBrokenPackIsSkippedWithOneWarning() throws IOException {
        Jars.mode(temp, "toss").at(plugin("toss.jar"));
        new Jars().withPack("", "a", "toss", "[{}, {}]").at(plugin("a.zip"));
        new Jars().withPack("", "b", "toss", DRACHMA).at(plugin("b.zip"));
        Library library = library(Set.of());

        assertThat(coins(library)).containsExactly("obol", "drachma");
        assertThat(library.plugins())
                .extracting(info -> info.problem().isPresent())
                .containsExactly(true, false, false);
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("a.zip/coins.json:1:2: ")
                .endsWith("('stoa check' shows 3 more.)");
    }

    @Test
    void aSwitchedOffPluginIsListedAndNeverOpened() throws IOException {
        new Jars()
                .with("META-INF/services/dev.stoa.api.mode.GameMode", "Missing")
                .at(plugin("off.jar"));

        assertThat(library(Set.of("off.jar")).plugins())
                .containsExactly(new PluginInfo("off.jar", false, "", Optional.empty()));
        assertThat(warnings).isEmpty();
    }

    @Test
    void whatIsMissingCorruptOrForAnotherModeIsAWarning() throws IOException {
        new Jars().withPack("", "a", "absent", "[]").at(plugin("a.zip"));
        Files.writeString(plugin("corrupt.jar"), "PK but no more");
        library(Set.of(), temp.resolve("gone")).plugins();

        assertThat(warnings)
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).contains("There is no mode 'absent'"),
                        line -> assertThat(line).contains("corrupt.jar: This cannot be read: it is damaged"),
                        line -> assertThat(line).contains("gone: This cannot be read: there is no such file"));
    }

    @Test
    void aZipIsNeverRun() throws IOException {
        Jars.mode(temp, "toss").at(plugin("toss.zip"));

        assertThat(added(library(Set.of()))).isEmpty();
    }

    @Test
    void aJarWithNoService() throws IOException {
        assertSkipped(
                new Jars().with("Some.class", ""), "names no mode in META-INF/services/dev.stoa.api.mode.GameMode");
    }

    @Test
    void aServiceThatNamesAMissingClass() throws IOException {
        assertSkipped(
                new Jars().with("META-INF/services/dev.stoa.api.mode.GameMode", "a.Typo"),
                "the class a.Typo is missing");
    }

    @Test
    void aMissingClass() throws IOException {
        assertSkipped(Jars.mode(temp, "toss").without("Toss.class"), "the class Toss is missing");
    }

    @Test
    void aConstructorThatThrows() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss", "constructor", "throw new Error(\"No\\nway\");"),
                "it threw Error at Mode.java:3: No");
    }

    @Test
    void aGuiceModuleThatThrows() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss", "module", "Integer.parseInt(\"x\");"),
                "cannot be set up: it threw NumberFormatException at Mode.java:7");
    }

    @Test
    void aGuiceModuleThatBindsNoRules() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss", "module", "if (binder == null)"),
                "No implementation for dev.stoa.api.game.Rules was bound");
    }

    @Test
    void aBrokenBasePack() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss").with("pack/coins.json", "{\"type\": \"coin\", \"id\": \"a\", \"worth\": 0}"),
                "pack/coins.json:1:38: 'worth' must be");
    }

    @Test
    void aNewerJava() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss")
                        .patched("Mode.class", bytes -> bytes.substring(0, 7) + (char) 143 + bytes.substring(8)),
                "needs a newer Java, 99,");
    }

    @Test
    void aNewerApiByItsManifest() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss").with("META-INF/MANIFEST.MF", "Stoa-Api-Version: 1.10\n"), "needs a newer Stoa");
    }

    @Test
    void aNewerApiByWhatItCalls() throws IOException {
        assertSkipped(
                Jars.mode(temp, "toss").patched("Mode.class", bytes -> bytes.replace("beside", "future")),
                "needs a newer Stoa");
    }

    @Test
    void codeThatNeverReturnsIsGivenUp() {
        CountDownLatch never = new CountDownLatch(1);

        assertThatThrownBy(() -> TimeLimitedCall.run(Duration.ZERO, () -> never.await(1, TimeUnit.DAYS)))
                .isInstanceOf(TimeLimitedCall.Failure.class)
                .hasMessageContaining("did not finish");
    }

    @Test
    void aJarsOwnLibraryComesFirstAndStoasAfterIt() throws Exception {
        Path source = Files.createDirectories(temp.resolve("library"));
        Files.writeString(source.resolve("IOUtils.java"), "package org.apache.commons.io; public class IOUtils {}");
        Jars.compiled(source);
        Jars.mode(temp, "toss")
                .with("org/apache/commons/io/IOUtils.class", Files.readAllBytes(source.resolve("IOUtils.class")))
                .at(plugin("own.jar"));
        ClassLoader loader = added(library(Set.of())).get(0).getClass().getClassLoader();
        assertThat(loader.loadClass("org.apache.commons.io.IOUtils").getDeclaredMethods())
                .isEmpty();
        assertThat(loader.loadClass("com.google.gson.Gson")).isSameAs(com.google.gson.Gson.class);
    }

    @Test
    void ofTwoVersionsOfAPackTheNewerLoadsUnlessTheOtherIsGiven() throws IOException {
        Jars.mode(temp, "toss").at(plugin("toss.jar"));
        for (String version : List.of("1.9", "1.10")) {
            new Jars()
                    .withPack("", "a", "toss", DRACHMA.replace("drachma", "v" + version))
                    .with(
                            "pack.json",
                            "{\"format\": 1, \"id\": \"a\", \"name\": \"A\", \"mode\": \"toss\", \"version\": \""
                                    + version + "\"}")
                    .at(plugin(version.length() + ".zip"));
        }
        assertThat(coins(library(Set.of()))).containsExactly("obol", "v1.10");
        assertThat(warnings)
                .singleElement()
                .asString()
                .endsWith("which has version '1.10'; this one has version '1.9'.");
        assertThat(coins(library(Set.of(), plugin("3.zip")))).containsExactly("obol", "v1.9");
    }

    @Test
    void ofTwoVersionsOfAModeTheNewerLoads() throws IOException {
        Jars toss = Jars.mode(temp, "toss");
        toss.at(plugin("toss-1.0.jar"));
        toss.at(plugin("toss-1.1.jar"));
        assertThat(added(library(Set.of()))).hasSize(1);
        assertThat(warnings)
                .singleElement()
                .asString()
                .startsWith("Skipped " + plugin("toss-1.0.jar"))
                .endsWith("which has version '1.1'; this one has version '1.0'.");
    }
}
