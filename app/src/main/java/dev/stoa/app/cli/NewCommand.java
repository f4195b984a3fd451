package dev.stoa.app.cli;

import picocli.CommandLine.Command;

@Command(
        name = "new",
        description = "Start a pack or a mode.",
        subcommands = {NewPackCommand.class, NewModeCommand.class})
final class NewCommand extends StoaCommand {
    @Override
    int run(CommandContext context) {
        throw new UsageException("Say what to start: 'stoa new pack DIR --mode MODE' or 'stoa new mode DIR'.");
    }
}
