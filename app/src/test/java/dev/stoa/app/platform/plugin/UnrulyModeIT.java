package dev.stoa.app.platform.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.Cli;
import dev.stoa.app.Launch;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Modes that reach past the API, in a real process. */
class UnrulyModeIT {
    @TempDir
    Path folder;

    private Cli.Result run(String arguments) throws Exception {
        return new Launch(folder).run("\"$STOA\" " + arguments);
    }

    private Path install(String... partsAndCode) throws IOException {
        return Jars.mode(folder, "toss", partsAndCode)
                .at(new Launch(folder).home().resolve("plugins/toss.jar"));
    }

    @Test
    void whatAModePrintsGoesToStderr() throws Exception {
        install("constructor", "System.out.println(\"Made\");");
        Cli.Result result = run("simulate zombie --seed 1 --runs 2 --format json");
        assertThat(result.objects()).hasSize(1);
        assertThat(result.err()).startsWith("Made\n");
    }

    @Test
    void aJarThatExitsWhileItLoadsIsNamedAndThenSkippedUntilItChanges() throws Exception {
        Path jar = install("constructor", "System.exit(0);");
        assertThat(run("check"))
                .isEqualTo(
                        new Cli.Result(
                                1,
                                "",
                                "stoa: The jar " + jar
                                        + " called System.exit at Mode.java:3, which ends Stoa. It is skipped from now on, until the file changes.\n"));

        Cli cli = new Cli(new Launch(folder).home());
        Cli.Result next = run("run zombie --seed 1");
        assertThat(next.status()).isZero();
        assertThat(next.err()).startsWith("stoa: Skipped " + jar + ": The jar called System.exit");

        install();
        assertThat(cli.ok("run", "toss", "--seed", 1)).isEqualTo("Outcome: done\n");
    }

    @Test
    void aJarThatExitsInPlayIsNamedAndItsGameIsSaved() throws Exception {
        Path jar = install("apply", "Runtime.getRuntime().exit(0);");
        Cli.Result result = new Launch(folder).run("echo toss | \"$STOA\" play toss --plain --seed 1 --save kept");
        assertThat(result.status()).isOne();
        assertThat(result.err()).startsWith("stoa: The jar " + jar + " called System.exit");
        assertThat(new Cli(new Launch(folder).home()).ok("resume", "kept", "--json"))
                .startsWith("{\"turn\":0");
    }

    /** Guice logs a trace here as it does for a class that is too new for it, which a test on Java 17 cannot load. */
    @Test
    void whatGuiceLogsIsNotShown() throws Exception {
        install(
                "module",
                "java.util.logging.Logger.getLogger(\"com.google.inject.internal.util.LineNumbers\").warning(\"ASM\"); if (binder == null)");
        assertThat(run("list modes").err()).startsWith("stoa: Skipped").hasLineCount(1);
    }

    @Test
    void aModeThatClosesItsOutputSilencesNoError() throws Exception {
        install("constructor", "System.out.close(); System.err.close();");
        assertThat(run("run nosuch").err()).contains("There is no mode 'nosuch'");
    }

    @Test
    void aFolderOfClassesThatExitsIsNamedButNotSkipped() throws Exception {
        Path classes =
                Jars.mode(folder, "toss", "constructor", "System.exit(0);").unpackedAt(folder.resolve("classes"));

        assertThat(run("run toss --plugin '" + classes + "'").err())
                .startsWith("stoa: The folder " + classes + " called System.exit")
                .doesNotContain("skipped");
    }
}
