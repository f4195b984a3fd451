package dev.stoa.data.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.value.Value;
import dev.stoa.api.view.Style;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFolderTest {
    @TempDir
    Path home;

    private Path file;
    private SaveFolder saves;

    @BeforeEach
    void saveTwoTurns() throws StoreException {
        saves = new SaveFolder(home.resolve("saves"));
        file = home.resolve("saves/game.json");
        try (SaveSlot slot = saves.claim("game")) {
            slot.write(atTurn(1));
            slot.write(atTurn(2));
        }
    }

    private static Save atTurn(long turn) {
        GamePosition position =
                new GamePosition(turn, new Snapshot(1, new Value.Whole(7000 + turn)), new Value.Chars("dice"));
        GameOrigin origin = new GameOrigin(
                "count",
                List.of(),
                Map.of(),
                -5,
                Map.of("size", "3"),
                Map.of("coin", List.of(new Value.Chars("obol"))),
                Profile.EMPTY,
                Map.of());
        return new Save(
                "Turn " + turn,
                false,
                Optional.empty(),
                List.of(new Message("Hello.", Style.INFO)),
                position,
                MoveHistory.NONE,
                origin,
                List.of());
    }

    private SaveSlot.Loaded load() throws StoreException {
        try (SaveSlot slot = saves.claimExisting("game")) {
            return slot.load();
        }
    }

    private void edit(UnaryOperator<String> change) throws IOException {
        Files.writeString(file, change.apply(Files.readString(file)));
    }

    @Test
    void aSaveComesBackWhole() throws StoreException {
        assertThat(load()).isEqualTo(new SaveSlot.Loaded(atTurn(2), Optional.empty()));
        assertThat(saves.list())
                .map(save -> save.name() + " " + save.modeId() + " " + save.summary())
                .containsExactly("game count Turn 2");
    }

    @Test
    void aSaveCutOffAnywhereFallsBackToTheBackup() throws Exception {
        byte[] whole = Files.readAllBytes(file);
        for (int length = 0; length < whole.length - 1; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThat(load().save()).isEqualTo(atTurn(1));
        }
    }

    @Test
    void aChangedDigitIsNoticed() throws Exception {
        edit(text -> text.replace("7002", "7003"));
        assertThat(load().notice())
                .hasValue("Opened the backup of 'game', from turn 1. " + file
                        + " is damaged: its checksum does not match its text.");
    }

    @Test
    void anEditorsLayoutAndEncodingAreNoDamage() throws Exception {
        Files.writeString(file, Files.readString(file).replace(",\"", ",\r\n  \""), StandardCharsets.UTF_16);
        assertThat(load().save()).isEqualTo(atTurn(2));
    }

    @Test
    void aDamagedSaveIsSetAsideAndNeverBecomesTheBackup() throws Exception {
        Files.writeString(file, "rubbish");
        try (SaveSlot slot = saves.claimExisting("game")) {
            slot.load();
            slot.write(atTurn(3));
        }
        assertThat(home.resolve("saves/game.json.damaged")).hasContent("rubbish");
        Files.delete(file);
        assertThat(saves.list()).map(StoredGame::summary).containsExactly("Turn 1");
        assertThat(load().save()).isEqualTo(atTurn(1));
    }

    @Test
    void aNewerSaveIsRefusedThoughItHasABackup() throws Exception {
        edit(text -> text.replace("\"format\":1", "\"format\":2"));
        assertThatThrownBy(this::load).hasMessageContaining("is a save from a newer Stoa");
    }

    @Test
    void aFailedWriteLeavesTheLastGoodSave() throws Exception {
        Files.createDirectories(home.resolve("saves/game.json.tmp/in-the-way"));
        try (SaveSlot slot = saves.claim("game")) {
            assertThatThrownBy(() -> slot.write(atTurn(3))).hasMessageStartingWith("Could not write " + file);
        }
        assertThat(load().save()).isEqualTo(atTurn(2));
    }

    @Test
    void anUnusedNameSkipsSavesAndClaims() throws StoreException {
        try (SaveSlot first = saves.claimUnused("count");
                SaveSlot second = saves.claimUnused("count")) {
            second.write(atTurn(1));
            assertThat(List.of(first.name(), second.name())).containsExactly("count-1", "count-2");
            assertThatThrownBy(() -> saves.claim("count-1")).hasMessageContaining("in use by another Stoa");
        }
    }

    @Test
    void aStateTooDeepToReadBackNeverReplacesAGoodSave() throws StoreException {
        try (SaveSlot slot = saves.claim("game")) {
            slot.write(nested(240));
            assertThatThrownBy(() -> slot.write(nested(300))).hasMessageEndingWith("nested more than 250 levels deep.");
        }
        assertThat(load()).isEqualTo(new SaveSlot.Loaded(nested(240), Optional.empty()));
    }

    private static Save nested(int levels) {
        Value state = new Value.Bytes(new byte[1]);
        for (int level = 0; level < levels; level++) {
            state = new Value.Items(List.of(state));
        }
        GamePosition position = new GamePosition(3, new Snapshot(1, state), new Value.Chars("dice"));
        return new Save(
                "Deep",
                false,
                Optional.empty(),
                List.of(),
                position,
                MoveHistory.NONE,
                atTurn(3).origin(),
                List.of());
    }

    @Test
    void aSaveThatCannotBeOpenedIsNotCalledDamaged() throws IOException {
        Files.delete(file);
        Files.createSymbolicLink(file, home.resolve("unplugged/game.json"));
        assertThat(saves.list()).map(StoredGame::summary).containsExactly("(cannot be read)");
    }

    @Test
    void deletingTakesTheBackupToo() throws StoreException {
        try (SaveSlot slot = saves.claim("game")) {
            slot.delete();
        }
        assertThat(saves.list()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../out", "/etc/x", "a\\b", "..", ".hidden", "", "C:x", "nul", "a\nb", "bell\007"})
    void aNameCannotLeaveTheFolder(String name) {
        assertThatThrownBy(() -> saves.claim(name))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("save's name");
    }

    @Test
    void anotherLetterCaseNamesTheSameSaveOnlyWhereTheFileSystemSaysSo() throws Exception {
        try (FileSystem mac = Jimfs.newFileSystem(Configuration.osX())) {
            SaveFolder ignoringCase = new SaveFolder(mac.getPath("/saves"));
            try (SaveSlot slot = ignoringCase.claim("mygame")) {
                slot.write(atTurn(1));
            }
            try (SaveSlot slot = ignoringCase.claimExisting("MyGame")) {
                assertThat(slot.hasName("mygame")).isTrue();
                assertThat(slot.hasName("other")).isFalse();
            }
        }
        Files.copy(file, home.resolve("saves/copy.json"));
        try (SaveSlot slot = saves.claimExisting("copy")) {
            assertThat(slot.hasName("game")).isFalse();
        }
    }
}
