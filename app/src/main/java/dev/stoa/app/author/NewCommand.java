package dev.stoa.app.author;

import dev.stoa.app.cli.Context;
import dev.stoa.app.cli.StoaCommand;
import dev.stoa.app.cli.UsageException;
import picocli.CommandLine.Command;

@Command(
        name = "new",
        description = "Start a pack or a mode.",
        subcommands = {NewPackCommand.class, NewModeCommand.class})
public final class NewCommand extends StoaCommand {
    @Override
    protected int run(Context context) {
        throw new UsageException("Say what to start: 'stoa new pack DIR --mode MODE' or 'stoa new mode DIR'.");
    }
}
