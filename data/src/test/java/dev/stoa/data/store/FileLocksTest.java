package dev.stoa.data.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.anyBoolean;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileLocksTest {
    @Test
    void aFileSystemWithoutLocksRefusesNothing() throws IOException {
        FileChannel channel = mock(FileChannel.class);
        when(channel.tryLock(anyLong(), anyLong(), anyBoolean())).thenThrow(new IOException("No locks available"));
        assertThat(FileLocks.tryLock(channel)).isTrue();
    }

    @Test
    void aSecondWriterIsRefusedBeforeItEmptiesTheFile(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("runs.csv");
        try (FileChannel first = FileLocks.overwrite(file)) {
            first.write(ByteBuffer.allocate(3));
            assertThatThrownBy(() -> FileLocks.overwrite(file))
                    .hasMessageContaining("is being written by another Stoa");
        }
        assertThat(file).hasSize(3);
    }
}
