package dev.stoa.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StaleBuildCheckTest {
    @TempDir
    Path checkout;

    @ParameterizedTest
    @CsvSource({
        "pom.xml, true",
        "api/pom.xml, true",
        "api/src/main/java/A.java, true",
        "app/src/dist/bin/stoa, true",
        "api/src/test/java/ATest.java, false",
        "README.md, false"
    })
    void onlyWhatTheBuildReadsMakesItStale(String changed, boolean stale) throws IOException {
        Path source = write(changed);
        Instant later = Instant.now().plusSeconds(60);
        Files.setLastModifiedTime(write("app/target/stoa/VERSION"), FileTime.from(later));
        assertThat(StaleBuildCheck.isStale(checkout)).isFalse();

        Files.setLastModifiedTime(source, FileTime.from(later.plusSeconds(60)));

        assertThat(StaleBuildCheck.isStale(checkout)).isEqualTo(stale);
    }

    private Path write(String name) throws IOException {
        Files.createDirectories(checkout.resolve(name).getParent());
        return Files.writeString(checkout.resolve(name), "");
    }
}
