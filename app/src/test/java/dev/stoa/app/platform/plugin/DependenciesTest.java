package dev.stoa.app.platform.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The extension {@code user} has a bot that calls a class of the extension {@code kit}. */
class DependenciesTest {
    @TempDir
    private Path scratch;

    private Cli cli;

    @BeforeEach
    void makeAHome() {
        cli = new Cli(scratch.resolve("home"));
    }

    private Path plugin(String name) {
        return cli.home().resolve("plugins").resolve(name);
    }

    private Jars kit(String... manifest) throws IOException {
        return kitWith("", manifest);
    }

    private Jars kitWith(String members, String... manifest) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "kit");
        Files.writeString(
                folder.resolve("Kit.java"),
                "package kit; public class Kit implements dev.stoa.api.mode.ModeExtension { public String id() { return \"kit\"; } public String mode() { return \"zombie\"; }"
                        + " public static String move() { return \"round\"; } " + members + " }");
        Files.move(
                folder.resolve("Kit.java"),
                Files.createDirectory(folder.resolve("kit")).resolve("Kit.java"));
        return Jars.compiled(folder)
                .with("META-INF/services/dev.stoa.api.mode.ModeExtension", "kit.Kit")
                .withManifest(manifest);
    }

    private Path installUser(String... manifest) throws IOException {
        String bot =
                "public Module module() { return binder -> Bots.binder(binder).addBinding(id()).toInstance((game, dice) -> kit.Kit.move()); }";
        return Jars.extension(scratch, "user", "zombie", bot, kit().at(scratch.resolve("kit.jar")))
                .withManifest(manifest)
                .at(plugin("a-user.jar"));
    }

    private String warnings() {
        return cli.stoa("list", "extensions").err();
    }

    @ParameterizedTest
    @ValueSource(strings = {"kit", "kit 1.9", " kit >= 1.10 ,"})
    void anExtensionUsesTheClassesOfOneThatItDependsOn(String dependency) throws IOException {
        kit("Implementation-Version: 1.10").at(plugin("kit.jar"));
        installUser("Stoa-Dependencies: " + dependency);
        assertThat(cli.ok("run", "zombie", "--bot", "user", "--seed", 1)).startsWith("Outcome: ");
        assertThat(cli.ok("list", "extensions")).contains("NEEDS", "VERSION", "1.10");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Implementation-Version: 3.4", "\uFEFFImplementation-Version: 3.4\r\n\r\n"})
    void aFoldersManifestIsReadAsAnEditorSavesIt(String manifest) throws IOException {
        Path folder = kit().with("META-INF/MANIFEST.MF", manifest).unpackedAt(scratch.resolve("classes"));
        assertThat(cli.ok("list", "extensions", "--plugin", folder)).contains("VERSION", "3.4");
    }

    @Test
    void aDependencyThatIsMissingOldOrOffIsNamed() throws IOException {
        installUser("Stoa-Dependencies: kit 2.0");
        assertThat(warnings())
                .contains(
                        "a-user.jar: It needs the extension 'kit' in version '2.0' or newer, which is not installed.");

        kit().at(plugin("kit-1.5.jar"));
        assertThat(warnings()).contains("or newer, but " + plugin("kit-1.5.jar") + " has version '1.5'.");

        Files.writeString(cli.home().resolve("settings.json"), "{\"format\": 1, \"switchedOff\": [\"kit-1.5.jar\"]}");
        assertThat(warnings()).contains("kit-1.5.jar is switched off.");
    }

    @Test
    void aCycleIsNamed() throws IOException {
        kit("Stoa-Dependencies: user").at(plugin("kit.jar"));
        installUser("Stoa-Dependencies: kit");
        assertThat(warnings())
                .contains(
                        "a-user.jar: It is in a cycle of dependencies: 'user' needs 'kit' needs 'user'.",
                        "kit.jar: It is in a cycle of dependencies: 'kit' needs 'user' needs 'kit'.");
    }

    @Test
    void anExtensionIsLeftOutWithOneThatItDependsOn() throws IOException {
        kitWith("public com.google.inject.Module module() { throw new IllegalStateException(); }")
                .at(plugin("kit.jar"));
        installUser("Stoa-Dependencies: kit");
        assertThat(warnings())
                .contains("The extension 'user' is left out. It needs the extension 'kit', which is left out.");
    }

    @Test
    void aCheckFindsAMissingClassAndBlamesOnlyItsUser() throws IOException {
        Path kit = kit().at(plugin("kit.jar"));
        Path user = installUser();
        Cli.Result result = cli.stoa("check", kit, user);
        assertThat(result.status()).isOne();
        assertThat(result.out())
                .contains(
                        user + ": The class kit.Kit, which More uses, is missing.",
                        "Stoa-Dependencies",
                        "ok  " + kit,
                        "1 problem.");
    }

    @Test
    void twoVersionsOfAnExtensionAreBothNamed() throws IOException {
        kit().at(plugin("kit-1.9.jar"));
        kit().at(plugin("kit-1.10.jar"));
        assertThat(warnings())
                .contains("kit-1.9.jar: The extension 'kit' is left out. Its id is taken by " + plugin("kit-1.10.jar")
                        + ", which has version '1.10'; this one has version '1.9'.");
    }

    private void installFaces(String record, String version) throws IOException {
        Path toss = Jars.mode(scratch, "toss").at(plugin("toss.jar"));
        Jars.extension(
                        scratch,
                        "faces",
                        "toss",
                        record
                                + "() implements Mode.Face {} public List<Class<? extends Record>> subtypes() { return List.of("
                                + record.substring(record.lastIndexOf(' ')) + ".class); }",
                        toss)
                .withManifest("Implementation-Version: " + version)
                .at(plugin("faces.jar"));
    }

    @Test
    void aRenamedEffectNamesBothVersionsUntilItsAuthorGivesTheOldName() throws IOException {
        installFaces("public record Owl", "1.0");
        Path pack = new Jars()
                .withPack(
                        "",
                        "owls",
                        "toss",
                        "{\"type\": \"coin\", \"id\": \"drachma\", \"worth\": 6, \"faces\": [{\"type\": \"owl\"}]}")
                .unpackedAt(scratch.resolve("owls"));
        cli.line("", "play toss --json --save game --plugin", pack);

        installFaces("public record LittleOwl", "2.0");
        assertThat(cli.line("", "resume game --json").err())
                .contains(
                        "with the extension 'faces', which had version '1.0' then and has version '2.0' now.", "'owl'");

        installFaces("@FormerNames(\"owl\") public record LittleOwl", "2.1");
        assertThat(cli.line("toss\n", "resume game --json")
                        .lastObject()
                        .get("outcome")
                        .getAsString())
                .isEqualTo("done");
    }
}
