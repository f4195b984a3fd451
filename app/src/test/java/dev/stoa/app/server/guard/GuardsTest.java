package dev.stoa.app.server.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.host.HostException;
import dev.stoa.app.server.SshProcess;
import dev.stoa.data.store.StoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuardsTest {
    @TempDir
    Path folder;

    @Test
    void aBucketFillsUpToItsBurstAndTellsHowLongADebtLasts() {
        AtomicLong now = new AtomicLong();
        TokenBucket bucket = new TokenBucket(10, 2, now::get);

        assertThat(bucket.take(14)).hasSeconds(2);
        assertThat(bucket.tryTake()).isFalse();
        now.set(Duration.ofHours(1).toNanos());
        assertThat(bucket.take(11)).hasMillis(500);
    }

    @Test
    void workIsChargedToItsBudget() {
        CpuBudget budget = new CpuBudget(1, Duration.ZERO);
        long end = CpuBudget.threadNanos() + Duration.ofMillis(100).toNanos();
        budget.metered(() -> LongStream.generate(CpuBudget::threadNanos).anyMatch(used -> used > end));

        assertThat(budget.pause()).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Could not write /srv/my games/players/ann/saves/my game.json: full. | Could not write my game.json: full.
        There is no save 'x' in /srv/my games/players/ann/saves.            | There is no save 'x' in saves.
        It is in /srv/my games, or nowhere.                                 | It is in server, or nowhere.
        A pack (/opt/stoa/lib/data.jar!/packs/a.json:3:4) is wrong.         | A pack (a.json:3:4) is wrong.
        It is jar:file:/opt/mods/x.jar here.                                | It is x.jar here.
        It is 'C:\\Stoa\\server\\x.json'.                                   | It is 'x.json'.
        Type /say, and/or 3/4 of it.                                        | Type /say, and/or 3/4 of it.
        """)
    void onlyTheLastNameOfAPathIsLeft(String sentence, String shown) throws StoreException {
        try (ServerLog log = new ServerLog(folder, line -> {})) {
            assertThat(new Redactor(List.of(Path.of("/srv/my games")), log).withoutPaths(sentence))
                    .isEqualTo(shown);
        }
    }

    @Test
    void aConsoleThatNobodyReadsHoldsNothingUp() throws Exception {
        Semaphore blocked = new Semaphore(0);
        try (ServerLog log = new ServerLog(folder.resolve("100%h"), line -> blocked.acquireUninterruptibly())) {
            IntStream.range(0, 3000).forEach(entry -> log.write("entry\n" + entry));
            blocked.release(3000);
        }
        assertThat(Files.readAllLines(folder.resolve("100%h/server-0.log")))
                .hasSize(3000)
                .last()
                .asString()
                .endsWith("Z entry 2999");
    }

    @Test
    void aModeThatHeedsTheInterruptGivesItsThreadBack() throws Exception {
        try (ServerLog log = new ServerLog(folder, line -> {})) {
            Watchdog watchdog = new Watchdog(2, log);
            CompletableFuture<HostException> told = new CompletableFuture<>();
            FutureTask<Boolean> work = new FutureTask<>(() -> watchdog.run(
                    new Watchdog.Subject("slow", "ann"),
                    () -> {
                        while (!Thread.currentThread().isInterrupted()) {
                            LockSupport.park();
                        }
                        return true;
                    },
                    told::complete));
            new Thread(work).start();

            SshProcess.until(
                    () -> {
                        watchdog.check();
                        return work.isDone();
                    },
                    () -> "It was never given up.");
            assertThatThrownBy(work::get).hasCause(told.get()).hasMessageContaining("did not answer within 2 s");
        }
    }
}
