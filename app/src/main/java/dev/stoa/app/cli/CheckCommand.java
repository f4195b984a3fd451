package dev.stoa.app.cli;

import dev.stoa.app.cli.flags.ExitStatus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Validate packs, modes and extensions, and report every problem.")
final class CheckCommand extends StoaCommand {
    @Parameters(paramLabel = "PATH", description = "A pack or a jar; everything installed if none is given.")
    private List<Path> paths = new ArrayList<>();

    @Override
    int run(CommandContext context) {
        return new PluginCheck(context, true)
                        .passes(context.installation().findPlugins().withFirst(paths), paths)
                ? ExitStatus.DONE
                : ExitStatus.BAD_INPUT;
    }
}
