package dev.stoa.data.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.value.Value;
import dev.stoa.data.store.FileLocks;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.GamePosition;
import dev.stoa.data.store.LockedFile;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingWriterTest {
    @TempDir
    Path folder;

    private static GamePosition at(long turn) {
        return new GamePosition(turn, new Snapshot(1, new Value.Whole(turn)), new Value.Whole(0));
    }

    private static RecordedTurn turn(long number) {
        return RecordedTurn.of(Optional.empty(), "go", List.of(), at(number), Optional.empty());
    }

    @Test
    void aRecordingCatchesUpFromTheMiddleOfALine() throws Exception {
        Path file = folder.resolve("game.jsonl");
        AtomicInteger room = new AtomicInteger(1000);
        try (LockedFile disk = FileLocks.overwrite(file)) {
            FileChannel filling = mock(FileChannel.class);
            when(filling.write(any(ByteBuffer.class))).thenAnswer(call -> {
                if (room.get() == 0) {
                    throw new IOException("No space left on device");
                }
                room.decrementAndGet();
                return disk.channel()
                        .write(ByteBuffer.wrap(
                                new byte[] {call.<ByteBuffer>getArgument(0).get()}));
            });
            RecordingWriter writer = RecordingWriter.pending(
                    file,
                    RecordingHeader.of(
                            new GameOrigin("ring", List.of(), Map.of(), 1, Map.of(), Map.of(), Profile.EMPTY, Map.of()),
                            at(0),
                            Optional.empty()),
                    () -> {
                        LockedFile locked = mock(LockedFile.class);
                        when(locked.channel()).thenReturn(filling);
                        return locked;
                    });
            writer.write(turn(1));
            room.set(10);
            assertThatThrownBy(() -> writer.write(turn(2))).hasMessageEndingWith("no space left on device.");
            assertThatThrownBy(() -> writer.write(turn(3))).isInstanceOf(StoreException.class);
            room.set(1000);
            writer.write(turn(4));
        }
        try (RecordingReader reader = RecordingReader.open(file)) {
            for (int number = 1; number <= 4; number++) {
                assertThat(reader.next()).hasValue(turn(number));
            }
        }
    }

    private static RecordingHeader headerAt(long turn) {
        return RecordingHeader.of(
                new GameOrigin("ring", List.of(), Map.of(), 1, Map.of(), Map.of(), Profile.EMPTY, Map.of()),
                at(turn),
                Optional.of("save"));
    }

    private static List<Long> turnsIn(Path file) throws StoreException {
        try (RecordingReader reader = RecordingReader.open(file)) {
            List<Long> turns = new ArrayList<>(List.of(reader.header().firstTurn()));
            for (Optional<RecordedTurn> turn = reader.next(); turn.isPresent(); turn = reader.next()) {
                turns.add(turn.get().turn());
            }
            return turns;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 150, 299, 300})
    void turnsThatAreTakenBackLeaveNoTrace(int back) throws Exception {
        Path file = folder.resolve("game.jsonl");
        try (RecordingWriter writer = RecordingWriter.create(file, headerAt(0))) {
            for (int number = 1; number <= 300; number++) {
                writer.write(turn(number));
            }
            writer.takeBack(back, headerAt(300 - back));
            writer.write(turn(301 - back));
        }

        assertThat(turnsIn(file))
                .isEqualTo(LongStream.rangeClosed(0, 301 - back).boxed().toList());
    }

    @Test
    void goingBackPastItsStartBeginsTheRecordingThere() throws Exception {
        Path file = folder.resolve("game.jsonl");
        try (RecordingWriter writer = RecordingWriter.create(file, headerAt(5))) {
            writer.write(turn(6));
            writer.takeBack(3, headerAt(3));
            writer.write(turn(4));
        }

        assertThat(turnsIn(file)).containsExactly(3L, 4L);
    }

    @Test
    void blankLinesAreNotTurnsToTakeBack() throws Exception {
        Path file = folder.resolve("game.jsonl");
        try (RecordingWriter writer = RecordingWriter.create(file, headerAt(0))) {
            writer.write(turn(1));
            writer.write(turn(2));
            writer.write(turn(3));
        }
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n\r\n"));

        try (RecordingWriter writer =
                RecordingWriter.resume(file, "save"::equals, at(3)).orElseThrow()) {
            writer.takeBack(2, headerAt(1));
        }

        assertThat(turnsIn(file)).containsExactly(0L, 1L);
    }
}
