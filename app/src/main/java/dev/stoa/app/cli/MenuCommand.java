package dev.stoa.app.cli;

import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.FrontEndKind;
import dev.stoa.data.store.Release;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code stoa} with no subcommand. */
@Command(
        name = "stoa",
        sortOptions = false,
        description = "Turn-based games in the terminal. With no command, opens the menu.",
        footer =
                "%nSaves, recordings, scores, plugins and settings live in STOA_HOME.%n'stoa COMMAND --help' tells more.")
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
    int run(CommandContext context) {
        if (version) {
            context.out().println("stoa " + Release.VERSION);
            return ExitStatus.DONE;
        }
        try (LocalLauncher launcher =
                new LocalLauncher(FrontEndKind.choose(plain, false, context.streams()::hasScreen), context)) {
            return launcher.menu();
        }
    }
}
