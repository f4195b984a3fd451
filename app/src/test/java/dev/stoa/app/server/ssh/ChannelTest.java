package dev.stoa.app.server.ssh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.server.SshProcess;
import dev.stoa.app.server.guard.CpuBudget;
import dev.stoa.data.server.ServerLimits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The parts between SSH's streams and a front end. */
class ChannelTest {
    @Test
    void aLineIsEchoedAndEdited() throws IOException {
        StringBuilder echo = new StringBuilder();
        BufferedReader lines = new BufferedReader(
                new LineEditor(new StringReader("wrong\025a\033[1;5D語😀\177\177b\r\nnext\r\004never\r"), echo::append));

        assertThat(lines.lines()).startsWith("ab", "next").hasSize(2);
        assertThat(echo.toString())
                .isEqualTo("wrong" + "\b \b".repeat(5) + "a語😀" + "\b \b".repeat(4) + "b\r\nnext\r\n");
    }

    @Test
    void aClientMaySendMoreOnlyAsItsInputIsRead() throws IOException {
        AtomicInteger released = new AtomicInteger();
        ChannelInput input = new ChannelInput(100, released::addAndGet);

        assertThat(input.data(null, new byte[50], 0, 50)).isZero();
        assertThat(input.read(new byte[20])).isEqualTo(20);
        assertThat(released).hasValue(20);
    }

    @Test
    void aScriptThatSendsTooMuchIsMadeToWait() {
        ChannelInput input = new ChannelInput(100, bytes -> {});
        input.data(null, new byte[100_000], 0, 100_000);
        Thread reader = new Thread(new FutureTask<>(() -> input.read(new byte[100_000])));
        reader.start();

        SshProcess.until(() -> reader.getState() == Thread.State.TIMED_WAITING, () -> "It has read on.");
        reader.interrupt();
    }

    @Test
    void aConnectionThatIsOverItsShareOfTheProcessorIsMadeToWait() {
        CpuBudget budget = new CpuBudget(1, Duration.ZERO);
        Thread connection = new Thread(() -> {
            CpuThrottle throttle = new CpuThrottle(budget);
            LongStream.generate(CpuBudget::threadNanos)
                    .anyMatch(used -> used > Duration.ofMillis(100).toNanos());
            throttle.pay();
        });
        connection.start();

        SshProcess.until(() -> connection.getState() == Thread.State.TIMED_WAITING, () -> "It has gone on.");
        connection.interrupt();
    }

    @Test
    void onlyTheVariablesOfATerminalAreKept() {
        ClientTerminal terminal = new ClientTerminal(ServerLimits.DEFAULT);
        terminal.set("OS", "Windows_NT");
        terminal.set("LC_ALL", "x".repeat(101));
        terminal.set("NO_COLOR", "1");

        assertThat(terminal.environment(ZoneOffset.UTC).variables())
                .containsOnlyKeys("LANG", "SSH_CONNECTION", "NO_COLOR");
    }
}
