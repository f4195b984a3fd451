package dev.stoa.app.platform.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.host.Session;
import dev.stoa.app.Cli;
import dev.stoa.app.Homes;
import dev.stoa.app.Released;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.plugin.Jars;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a recording of release 1.0 on later versions of its mode, which are the example game with some edits. */
class ChangedModeTest {
    private static final String[] REWORDED = {"You net the ", "Into the net goes the "};

    @TempDir
    Path home;

    private Path recording;

    private Cli install(String... edits) throws IOException {
        Path source = home.resolve("source");
        Released.copy(Path.of("../examples/diver/src/main/java"), source);
        Released.copy(Path.of("../examples/diver/src/main/resources"), source);
        Path rules = source.resolve("example/diver/Dive.java");
        for (int i = 0; i < edits.length; i += 2) {
            assertThat(rules).content().contains(edits[i]);
            Files.writeString(rules, Files.readString(rules).replace(edits[i], edits[i + 1]));
        }
        Jars.compiled(source).at(home.resolve("plugins/diver.jar"));
        recording = Files.write(
                home.resolve("old.jsonl"), Released.bytes(Released.FOLDER.resolve("1.0.0/games/diver.jsonl.gz")));
        return new Cli(home);
    }

    private Cli installWithNewList(String annotation) throws IOException {
        String old = "List<Sea.Spot> spots, List<Find> net, int x, int y, int air, int lit, int dives, int coins";
        return install("record State(" + old + ") {}", """
                record State(%s, %s List<String> charms) {
                    State(%1$s) { this(spots, net, x, y, air, lit, dives, coins, List.of()); }
                }""".formatted(old, annotation));
    }

    private void assertShowsTheGameToItsEnd() throws StoreException {
        try (Session session = RecordedGame.watch(
                new RecordingPlayer(new Installation(new StoaHome(home), List.of(), warning -> {}), recording),
                Homes.matches(home, false))) {
            while (session.outcome().isEmpty()) {
                session.apply("next");
                assertThat(session.metrics()).isNotEmpty();
            }
            assertThat(session.takeNotices()).isEmpty();
            assertThat(session.scene().title()).startsWith("Replay, turn 68 ");
        }
    }

    @Test
    void aRewordedMessageLeavesItPlayingWithANote() throws Exception {
        Cli.Result result = install(REWORDED).stoa("replay", recording, "--verify");
        assertThat(result.status()).isZero();
        assertThat(result.out()).isEqualTo("Verified: all 68 turns match.\n");
        assertThat(result.err())
                .startsWith("stoa: Note: another release of Stoa made this recording")
                .hasLineCount(1);
        assertShowsTheGameToItsEnd();
    }

    @Test
    void aNewEmptyFieldLeavesItPlaying() throws Exception {
        assertThat(installWithNewList("@dev.stoa.api.value.OmitEmpty").ok("replay", recording, "--verify"))
                .startsWith("Verified: all 68");
        assertShowsTheGameToItsEnd();
    }

    @Test
    void anUnmarkedFieldIsStillWrittenAsReleasedModesExpect() throws IOException {
        assertThat(installWithNewList("").stoa("replay", recording, "--verify").err())
                .contains("differs at turn 0");
    }

    @Test
    void otherWordsDoNotHideAChangedRule() throws IOException {
        Cli.Result result = install(
                        REWORDED[0], REWORDED[1], "lit, dives, coins));", "lit, dives, dives < 2 ? coins : -1));")
                .stoa("replay", recording, "--verify");
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("Note: another release", "the fingerprint is");
    }
}
