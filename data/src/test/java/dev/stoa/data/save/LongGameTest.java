package dev.stoa.data.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.value.Value;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A save that is open keeps its earlier moves in a second file. */
class LongGameTest {
    @TempDir
    Path home;

    private static Save after(List<MoveHistory.Move> moves) {
        GamePosition position =
                new GamePosition(moves.size(), new Snapshot(1, new Value.Flag(true)), new Value.Chars("dice"));
        GameOrigin origin =
                new GameOrigin("count", List.of(), Map.of(), 1, Map.of(), Map.of(), Profile.EMPTY, Map.of());
        return new Save(
                "",
                false,
                Optional.empty(),
                List.of(),
                position,
                new MoveHistory(List.copyOf(moves), true, false, false),
                origin,
                List.of());
    }

    private static List<MoveHistory.Move> moves(int count) {
        return IntStream.range(0, count)
                .mapToObj(turn -> new MoveHistory.Move("say:é" + turn, turn % 2 == 0))
                .toList();
    }

    private static void playThreeMoves(SaveSlot slot) throws StoreException {
        for (int turn = 1; turn <= 3; turn++) {
            slot.write(after(moves(turn)));
        }
    }

    private SaveSlot claim() throws StoreException {
        return new SaveFolder(home.resolve("saves")).claim("game");
    }

    /** Opens a copy of some of the save's files, as they would be found after a crash. */
    private SaveSlot.Loaded loadCopyOf(String... suffixes) throws IOException, StoreException {
        Path copy = Files.createTempDirectory(home, "copy");
        for (String suffix : suffixes) {
            Path file = home.resolve("saves/game.json" + suffix);
            if (Files.exists(file)) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        try (SaveSlot slot = new SaveFolder(copy).claimExisting("game")) {
            return slot.load();
        }
    }

    @Test
    void aTurnWritesNoMoreLateInAGameThanEarly() throws Exception {
        Path save = home.resolve("saves/game.json");
        try (SaveSlot slot = claim()) {
            playThreeMoves(slot);
            slot.write(after(moves(200)));
            long early = Files.size(save);
            slot.write(after(moves(10_000)));
            byte[] earlier = Files.readAllBytes(home.resolve("saves/game.json.moves"));
            slot.write(after(moves(10_001)));

            assertThat(Files.size(save)).isLessThan(early);
            assertThat(home.resolve("saves/game.json.moves")).hasBinaryContent(earlier);
        }
    }

    @Test
    void theSaveAndItsBackupAreWholeAfterAnyMixOfMovesUndosAndCrashes() throws Exception {
        Dice dice = Dice.seeded(21);
        List<MoveHistory.Move> moves = new ArrayList<>();
        Optional<Save> previous = Optional.empty();
        for (int opening = 0; opening < 6; opening++) {
            try (SaveSlot slot = claim()) {
                if (previous.isPresent()) {
                    assertThat(slot.load().save()).isEqualTo(previous.get());
                }
                for (int step = 0; step < 10; step++) {
                    if (dice.below(3) == 0) {
                        moves.subList(Math.max(0, moves.size() - dice.between(1, 300)), moves.size())
                                .clear();
                    }
                    moves.addAll(moves(dice.between(0, 300)));
                    slot.write(after(moves));

                    assertThat(loadCopyOf("", ".moves").save()).isEqualTo(after(moves));
                    if (previous.isPresent()) {
                        assertThat(loadCopyOf(".bak", ".moves").save()).isEqualTo(previous.get());
                    }
                    previous = Optional.of(after(moves));
                }
            }
        }
    }

    @Test
    void aCompactedSaveCanBeCopiedAlone() throws Exception {
        try (SaveSlot slot = claim()) {
            playThreeMoves(slot);
            slot.write(after(moves(600)));
            assertThat(home.resolve("saves/game.json.moves")).exists();
            slot.compact();
        }

        assertThat(home.resolve("saves/game.json.moves")).doesNotExist();
        assertThat(loadCopyOf("")).isEqualTo(new SaveSlot.Loaded(after(moves(600)), Optional.empty()));
        assertThat(loadCopyOf(".bak").save()).isEqualTo(after(moves(600)));
    }

    @Test
    void withoutItsMovesTheGameGoesOnAndSaysWhatItLacks() throws Exception {
        try (SaveSlot slot = claim()) {
            playThreeMoves(slot);
            slot.write(after(moves(600)));
        }
        Path earlier = home.resolve("saves/game.json.moves");
        Files.writeString(earlier, Files.readString(earlier).replace("é7", "é8"));

        assertThat(List.of(loadCopyOf(""), loadCopyOf("", ".moves"))).allSatisfy(loaded -> {
            assertThat(loaded.save().position().turn()).isEqualTo(600);
            assertThat(loaded.save().history()).isEqualTo(new MoveHistory(List.of(), true, false, false));
            assertThat(loaded.notice().orElseThrow()).contains("game.json.moves is missing or damaged");
        });
    }
}
