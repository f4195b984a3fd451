package dev.stoa.data.store;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import org.junit.jupiter.api.Test;

class RetryTest {
    private final Retry.Change rename = mock(Retry.Change.class);

    @Test
    void aRefusalThatPassesIsOutlasted() throws IOException {
        doThrow(new AccessDeniedException("a"), new FileSystemException("a", "b", "being used by another process"))
                .doNothing()
                .when(rename)
                .run();
        Retry.run(rename);
        verify(rename, times(3)).run();
    }

    @Test
    void aRefusalThatLastsIsReported() throws IOException {
        doThrow(new AccessDeniedException("a")).when(rename).run();
        assertThatThrownBy(() -> Retry.run(rename)).isInstanceOf(AccessDeniedException.class);
    }
}
