package dev.stoa.data.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.value.Value;
import dev.stoa.data.store.StoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressFileTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    record Count(int games) {}

    private ProgressFile file() {
        return new ProgressFile(folder, "race");
    }

    private static int games(Progress progress) {
        return progress.profile().as(1, Count.class).map(Count::games).orElse(0);
    }

    private Progress countAGame() throws StoreException {
        return file().change(now -> now.withProfile(Profile.of(1, new Count(games(now) + 1))), warnings::add);
    }

    private static StoredScore score(long points, long seed, String size) {
        return new StoredScore(
                points,
                "player",
                "Done.",
                seed,
                0,
                Map.of("size", size),
                Map.of(),
                List.of(),
                false,
                Optional.of("game-" + seed),
                Optional.empty());
    }

    @Test
    void eachSetupKeepsItsTenBestWithTheirRecordingsAndATieGoesToTheEarlier() throws Exception {
        Files.createDirectories(folder.resolve("race"));
        for (int seed = 0; seed <= 12; seed++) {
            StoredScore added = seed == 0 ? score(1, 0, "big") : score(seed / 2, seed, "small");
            Files.writeString(folder.resolve("race/game-" + seed + ".jsonl"), "");
            file().change(now -> now.withScore(added), warnings::add);
        }

        List<HighScore> ranked = file().ranked(file().read(warnings::add));

        assertThat(ranked).map(HighScore::seed).containsExactly(12L, 10L, 11L, 8L, 9L, 6L, 7L, 4L, 5L, 2L, 0L);
        assertThat(ranked).map(HighScore::rank).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1);
        assertThat(ranked).allMatch(score -> score.recording().isPresent());
        assertThat(folder.resolve("race").toFile().list()).hasSize(11);
    }

    @Test
    void writersAtOnceLoseNothing() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(4);
        try {
            for (Future<Progress> each :
                    pool.invokeAll(Collections.<Callable<Progress>>nCopies(40, this::countAGame))) {
                each.get();
            }
        } finally {
            pool.shutdown();
        }

        assertThat(games(file().read(warnings::add))).isEqualTo(40);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aDamagedFileGivesWayToItsBackupAndIsKept() throws Exception {
        countAGame();
        countAGame();
        String edited = Files.readString(file().path()).replace("\"games\":2", "\"games\":9");
        Files.writeString(file().path(), edited);

        assertThat(games(countAGame())).isEqualTo(2);
        assertThat(warnings).singleElement().asString().contains("checksum does not match", "Its backup");
        assertThat(folder.resolve("race.json.damaged")).hasContent(edited);
    }

    @Test
    void aTimeThatHasNoDateIsDamage() throws Exception {
        countAGame();
        StoredScore late = new StoredScore(
                1,
                "player",
                "Done.",
                1,
                Long.MAX_VALUE,
                Map.of(),
                Map.of(),
                List.of(),
                false,
                Optional.empty(),
                Optional.empty());
        file().change(now -> now.withScore(late), warnings::add);

        assertThat(file().ranked(file().read(warnings::add))).isEmpty();
        assertThat(warnings).singleElement().asString().contains("time", "Its backup");
    }

    @Test
    void aNewerStoasFileIsLeftAlone() throws Exception {
        Files.writeString(file().path(), "{\"format\": 2}");

        assertThatThrownBy(this::countAGame).hasMessageContaining("from a newer Stoa");
        assertThat(file().path()).hasContent("{\"format\": 2}");
    }

    @Test
    void aProfileMustStaySmall() {
        Profile large = new Profile(Optional.of(new Snapshot(1, new Value.Chars("x".repeat(1 << 20)))));

        assertThatThrownBy(() -> file().change(now -> now.withProfile(large), warnings::add))
                .hasMessageContaining("larger than 1 MB");
        assertThat(file().path()).doesNotExist();
    }

    @Test
    void aSeedHasOnePlaceHoweverOftenItIsFinished() {
        Progress progress = Progress.NONE.withScore(score(1, 1, "small"));
        for (int again = 0; again < 12; again++) {
            progress = progress.withScore(score(5 + again % 3, 2, "small"));
        }

        assertThat(progress.scores()).map(StoredScore::score).containsExactly(7L, 1L);
    }
}
