package dev.stoa.app.platform.process;

import dev.stoa.data.text.DebugLog;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Kills the bots' processes if Stoa itself is killed, when no code of Stoa's can run any more. A small shell reads their ids from a pipe, and
 * acts when that pipe closes. Where there is no such shell, a program is left to notice the end of its input.
 */
final class OrphanGuard {
    private static final Path SHELL = Path.of("/bin/sh");

    /** It outlives the signals that a terminal sends to all of Stoa's processes, and keeps only the latest line. */
    private static final String SCRIPT =
            "trap '' HUP INT TERM; while read -r line; do ids=$line; done; [ -z \"$ids\" ] || kill -s KILL $ids";

    private Optional<Process> shell = Optional.empty();
    private String lastIds = "";
    private boolean closed;

    /** Names all the processes that are alive now. */
    synchronized void watch(Stream<ProcessHandle> processes) {
        if (closed) {
            return;
        }
        try {
            if (shell.isEmpty() && Files.isExecutable(SHELL)) {
                shell = Optional.of(new ProcessBuilder(SHELL.toString(), "-c", SCRIPT)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start());
            }
            String ids =
                    processes.map(process -> Long.toString(process.pid())).collect(Collectors.joining(" ", "", "\n"));
            if (shell.isPresent() && !ids.equals(lastIds)) {
                lastIds = ids;
                shell.get().getOutputStream().write(ids.getBytes(StandardCharsets.US_ASCII));
                shell.get().getOutputStream().flush();
            }
        } catch (IOException e) {
            DebugLog.trace(e); // Every other way of ending Stoa still kills them.
        }
    }

    synchronized void close() {
        closed = true;
        shell.ifPresent(process -> process.destroyForcibly().onExit().join());
    }
}
