package dev.stoa.app.server.command;

import picocli.CommandLine.Option;

/** A command over SSH. Unlike a local one it has no {@code --plugin} and no {@code --debug}. */
public abstract class RemoteCommand {
    @SuppressWarnings("UnusedVariable") // picocli answers it.
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 92,
            description = "Show this help.")
    private boolean help;

    /** Does the work, and returns the exit status. */
    abstract int run(RemoteContext context);
}
