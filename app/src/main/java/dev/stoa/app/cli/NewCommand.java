package dev.stoa.app.cli;

import dev.stoa.app.cli.flags.UsageException;
import picocli.CommandLine.Command;

@Command(
        name = "new",
        description = "Start a pack, a mode or an extension.",
        subcommands = {NewPackCommand.class, NewModeCommand.class, NewExtensionCommand.class})
final class NewCommand extends StoaCommand {
    @Override
    int run(CommandContext context) {
        throw new UsageException(
                "Say what to start: 'stoa new pack DIR --mode MODE', 'stoa new mode DIR' or 'stoa new extension DIR --mode MODE'.");
    }
}
