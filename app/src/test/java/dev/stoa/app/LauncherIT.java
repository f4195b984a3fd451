package dev.stoa.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherIT {
    @TempDir
    Path folder;

    private Cli.Result run(String script) throws Exception {
        return new Launch(folder).run(script);
    }

    @Test
    void itWorksThroughSymlinksAndWritesNothing() throws Exception {
        Cli.Result result = run("mkdir 'a b' && ln -s \"$STOA\" 'a b/one' && ln -s 'a b/one' two && ./two --version");
        assertThat(result.out()).matches("stoa \\d+\\.\\d+\\.\\d+.*\n");
        assertThat(result.err()).isEmpty();
        assertThat(new Launch(folder).home()).doesNotExist();
    }

    @Test
    void aMissingJavaGetsOneSentence() throws Exception {
        assertThat(run("JAVA_HOME=/nowhere \"$STOA\""))
                .isEqualTo(new Cli.Result(
                        1, "", "stoa: JAVA_HOME is /nowhere, which has no bin/java; point it at Java 17 or later.\n"));
    }

    @Test
    void anOldJavaGetsOneSentence() throws Exception {
        Path java = Files.createDirectories(folder.resolve("old/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'java version \"1.8.0_292\"' >&2\n");
        assertThat(run("chmod +x old/bin/java && JAVA_HOME=old \"$STOA\"").err())
                .isEqualTo(
                        "stoa: Stoa needs Java 17 or later, but old/bin/java is 1.8.0_292; install a newer one, or set JAVA_HOME.\n");
    }

    @Test
    void aCheckoutWithoutMavenGetsOneSentence() throws Exception {
        Cli.Result result = run("""
                mkdir -p copy/app/src tools && cp "$STOA" copy && cp -R "${STOA%/*}/app/src/dist" copy/app/src
                for tool in sh java readlink dirname sed; do ln -s "$(command -v $tool)" tools; done
                PATH=$PWD/tools copy/stoa
                """);
        assertThat(result.err())
                .isEqualTo("stoa: Building from a checkout needs Maven; install it so that 'mvn' is on the PATH.\n");
    }

    @Tag("slow")
    @Test
    void aTruncatedArchiveIsMadeAgainAndAnUnwritableCacheIsNeverSeen() throws Exception {
        String release = "sh \"${STOA%/*}/app/target/stoa/bin/stoa\" run zombie --seed 1";
        // The checkout's archive spares making the first one.
        Cli.Result clean = run(
                "mkdir cache; cp -p \"${STOA%/*}\"/app/target/cache/*.jsa \"${STOA%/*}\"/app/target/cache/*.for cache; STOA_CACHE=cache "
                        + release);
        assertThat(clean.out()).startsWith("Outcome: ");
        assertThat(run(
                        "archive=$(echo cache/*.jsa); head -c 1000000 $archive >cut; touch -r $archive cut; mv -f cut $archive; STOA_CACHE=cache "
                                + release))
                .isEqualTo(clean);
        assertThat(run("find cache -name '*.jsa' -size +1000000c").out()).isNotEmpty();
        assertThat(run("touch file; STOA_CACHE=file/cache " + release)).isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "STOA_OPTS='-XX:+UseParallelGC -Xmx200m'",
                "_JAVA_OPTIONS=-XX:+UseG1GC",
                "JDK_JAVA_OPTIONS=@flags"
            })
    void theUserMayChooseACollector(String choice) throws Exception {
        assertThat(run("echo -XX:+UseG1GC >flags; " + choice + " \"$STOA\" --version")
                        .out())
                .startsWith("stoa ");
    }

    @Test
    void itStartsOnAJvmWithoutC2() throws Exception {
        assumeTrue(run("java -zero -version").status() == 0, "this Java has no Zero");
        assertThat(run("STOA_OPTS=-zero \"$STOA\" --version").out()).startsWith("stoa ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8", "LC_CTYPE=UTF-8"})
    void accentsWorkInALocaleThatIsNotInstalled(String locale) throws Exception {
        Cli.Result result = run("e=$(printf '\\303\\251'); unset LC_ALL LC_CTYPE; " + locale
                + " STOA_HOME=h$e \"$STOA\" play zombie --json --seed 1 --save s$e && test -f h$e/saves/s$e.json");
        assertThat(result.status()).as(result.err()).isZero();
    }

    @Test
    void aClosedPipeEndsItQuietly() throws Exception {
        Cli.Result result =
                run("(\"$STOA\" run zombie --seed 1 --set size=50000 --trace; echo $? >status) | head -n 1");
        assertThat(result.out()).startsWith("After round 1");
        assertThat(result.err()).isEmpty();
        assertThat(folder.resolve("status")).hasContent("0");
    }

    @Test
    void theLocaleChangesNeitherNumbersNorNames() throws Exception {
        String simulate = "\"$STOA\" simulate zombie --seed 1 --runs 2000 --runs-file $(printf 'r\\303\\251.csv')";
        assertThat(run("LC_ALL=C STOA_OPTS='-Duser.language=tr -Duser.country=TR' " + simulate))
                .isEqualTo(run(simulate))
                .extracting(Cli.Result::status)
                .isEqualTo(0);
    }

    @Test
    void launchersThatStartTogetherMakeOneArchive() throws Exception {
        Path java = Files.createDirectories(folder.resolve("jdk/bin")).resolve("java");
        Files.writeString(folder.resolve("jdk/release"), "JAVA_VERSION=\"17\"\n");
        // The archiver goes on until the three other launchers have started their games.
        Files.writeString(java, """
   #!/bin/sh
   case "$*" in
     *Warmup*) echo archive >>log; for _ in $(seq 300); do [ "$(grep -c game log)" -lt 3 ] && sleep 0.1; done ;;
     *app.Main*) echo game >>log ;;
   esac
   """);

        run("""
   chmod +x jdk/bin/java
   for _ in 1 2 3 4; do JAVA_HOME=jdk STOA_CACHE=cache sh "${STOA%/*}/app/target/stoa/bin/stoa" & done
   wait
   """);

        assertThat(Files.readAllLines(folder.resolve("log")))
                .containsExactlyInAnyOrder("archive", "game", "game", "game", "game");
        assertThat(folder.resolve("cache/java-17.jsa.scratch")).doesNotExist();
    }
}
