package dev.stoa.app.play;

import dev.stoa.app.cli.Context;
import dev.stoa.app.cli.ExitStatus;
import dev.stoa.app.cli.StoaCommand;
import dev.stoa.data.store.Release;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code stoa} with no subcommand. */
@Command(
        name = "stoa",
        sortOptions = false,
        description = "Turn-based games in the terminal. With no command, opens the menu.",
        footer = "%nSaves, recordings, plugins and settings live in STOA_HOME.%n'stoa COMMAND --help' tells more.")
public final class MenuCommand extends StoaCommand {
    @Option(names = "--plain", order = 1, description = "Show the menu line by line, for screen readers and pipes.")
    private boolean plain;

    @Option(
            names = {"-V", "--version"},
            order = 99,
            description = "Show the version.")
    private boolean version;

    public MenuCommand askedForVersion() {
        version = true;
        return this;
    }

    @Override
    protected int run(Context context) {
        if (version) {
            context.out().println("stoa " + Release.VERSION);
            return ExitStatus.DONE;
        }
        return Face.choose(plain, false, context).menu(context);
    }
}
