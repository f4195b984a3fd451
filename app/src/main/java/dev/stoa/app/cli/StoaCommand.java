package dev.stoa.app.cli;

import dev.stoa.api.host.HostException;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.text.DebugLog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** A command. Whatever it throws becomes one sentence and an exit status. */
public abstract class StoaCommand {
    @Option(
            names = "--plugin",
            paramLabel = "PATH",
            order = 90,
            description = "Add a pack or a jar for this command. Repeats.")
    private List<Path> plugins = new ArrayList<>();

    @Option(names = "--debug", order = 91, description = "Show stack traces.")
    private boolean debug;

    @SuppressWarnings("UnusedVariable") // picocli answers it.
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 92,
            description = "Show this help.")
    private boolean help;

    /** Does the work, and returns the exit status. */
    abstract int run(CommandContext context) throws StoreException;

    /** Takes over the common flags that stood before this command's name. */
    public final StoaCommand after(StoaCommand parent) {
        if (!equals(parent)) {
            plugins.addAll(0, parent.plugins);
            debug |= parent.debug;
        }
        return this;
    }

    @SuppressWarnings("try") // The traces are printed for as long as it is open.
    public final int execute(StandardStreams streams, StoaHome home) {
        Warnings warnings = new Warnings(streams);
        try (DebugTraces traces = debug ? new DebugTraces(warnings) : null) {
            return execute(streams, home, warnings);
        }
    }

    private int execute(StandardStreams streams, StoaHome home, Warnings warnings) {
        try {
            try {
                return run(new CommandContext(
                        streams,
                        warnings,
                        home,
                        new Installation(home, plugins, warnings),
                        new PlayerData(home, warnings)));
            } finally {
                warnings.release();
                streams.out().flush();
            }
        } catch (StandardStreams.OutputFailed e) {
            return e.report(streams);
        } catch (UsageException | OptionException e) {
            return fail(streams, e, String.valueOf(e.getMessage()), ExitStatus.MISUSE);
        } catch (HostException | StoreException e) {
            return fail(streams, e, String.valueOf(e.getMessage()), ExitStatus.BAD_INPUT);
        } catch (OutOfMemoryError e) {
            return fail(
                    streams,
                    e,
                    "There is not enough memory for this; allow more, as with STOA_OPTS=-Xmx4g.",
                    ExitStatus.BAD_INPUT);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            return fail(streams, e, "Something went wrong (" + e + "); --debug shows where.", ExitStatus.BAD_INPUT);
        }
    }

    private int fail(StandardStreams streams, Throwable failure, String sentence, int status) {
        streams.tell(sentence);
        if (debug) {
            DebugLog.trace(failure);
        }
        return status;
    }
}
