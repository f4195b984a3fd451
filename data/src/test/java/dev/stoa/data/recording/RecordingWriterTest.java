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
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
        try (FileChannel disk = FileLocks.overwrite(file)) {
            FileChannel filling = mock(FileChannel.class);
            when(filling.write(any(ByteBuffer.class))).thenAnswer(call -> {
                if (room.get() == 0) {
                    throw new IOException("No space left on device");
                }
                room.decrementAndGet();
                return disk.write(ByteBuffer.wrap(
                        new byte[] {call.<ByteBuffer>getArgument(0).get()}));
            });
            RecordingWriter writer = RecordingWriter.pending(
                    file,
                    RecordingHeader.of(
                            new GameOrigin("ring", 1, Map.of(), Map.of(), Profile.EMPTY, Map.of()),
                            at(0),
                            Optional.empty()),
                    () -> filling);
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
}
