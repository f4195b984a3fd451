package dev.stoa.app.cli;

import dev.stoa.api.host.HostException;
import dev.stoa.app.cli.flags.FrontEndFlags;
import dev.stoa.app.cli.flags.FrontEndKind;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.StoreException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code stoa resume}. */
@Command(name = "resume", sortOptions = false, description = "Go on with a saved game.")
final class ResumeCommand extends StoaCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "NAME",
            description = "A save's name; see 'stoa list saves'. Without it, the newest.")
    private @Nullable String name;

    @Mixin
    private FrontEndFlags frontEndFlags;

    @Mixin
    private ProgramFlags programFlags;

    @Override
    int run(CommandContext context) throws StoreException {
        FrontEndKind frontEnd = frontEndFlags.frontEnd(context.streams()::hasScreen);
        String chosen = name != null ? name : newest(context);
        GameFiles.problemWith(chosen).ifPresent(problem -> {
            throw new UsageException(problem);
        });
        try (BotProcesses processes = new BotProcesses(programFlags, context);
                LocalLauncher launcher = new LocalLauncher(frontEnd, context, processes::withPrograms)) {
            processes.startPrograms();
            return launcher.play(launcher.matches().resume(chosen));
        }
    }

    private static String newest(CommandContext context) {
        return context.player().saves().list().stream()
                .findFirst()
                .orElseThrow(() -> new HostException("There is no save to resume; start a game with 'stoa play'."))
                .name();
    }
}
