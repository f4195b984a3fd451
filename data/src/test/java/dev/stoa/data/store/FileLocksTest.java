package dev.stoa.data.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.anyBoolean;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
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
        try (LockedFile first = FileLocks.overwrite(file)) {
            first.channel().write(ByteBuffer.allocate(3));
            assertThatThrownBy(() -> FileLocks.overwrite(file))
                    .hasMessageContaining("is being written by another Stoa");
        }
        assertThat(file).hasSize(3);
    }

    @Test
    void aLockHoldsAgainstAnotherProcessWhateverThisOneOpensAndCloses(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("game.jsonl");
        try (LockedFile held = FileLocks.overwrite(file)) {
            held.channel().write(ByteBuffer.wrap(new byte[] {7}));
            assertThat(FileLocks.open(folder.resolve("./game.jsonl"))).isEmpty();
            assertThat(FileLocks.isInUse(file)).isTrue();
            for (int time = 0; time < 2; time++) {
                try (InputStream in = FileLocks.read(file)) {
                    assertThat(in.readAllBytes()).containsExactly(7);
                }
            }

            assertThat(askAnotherProcess(file)).isEqualTo("in use");
        }
        assertThat(askAnotherProcess(file)).isEqualTo("free");
    }

    private static String askAnotherProcess(Path file) throws IOException {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherProcess.class.getName(),
                        file.toString())
                .start();
        return new String(other.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    static final class OtherProcess {
        public static void main(String[] args) throws IOException {
            System.out.print(FileLocks.isInUse(Path.of(args[0])) ? "in use" : "free");
        }
    }
}
