package dev.stoa.app.cli;

import dev.stoa.api.host.Printable;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.FrontEndKind;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.replay.RecordingPlayer;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.StoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code stoa replay}. */
@Command(name = "replay", sortOptions = false, description = "Watch a recording, or check it against today's rules.")
final class ReplayCommand extends StoaCommand {
    @Parameters(paramLabel = "FILE", description = "A recording, or its name in 'stoa list recordings'.")
    private Path file;

    @Option(names = "--verify", order = 1, description = "Only check it; exit with 1 at the first turn that differs.")
    private boolean verify;

    @Option(names = "--plain", order = 2, description = "Step through it line by line.")
    private boolean plain;

    @Override
    int run(CommandContext context) throws StoreException {
        try (RecordingPlayer player = new RecordingPlayer(context.installation(), locate(context))) {
            context.installation().noteOnIgnoredPacks("recording").ifPresent(context.warnings());
            if (verify) {
                return verify(player, context);
            }
            FrontEndKind frontEnd = FrontEndKind.choose(plain, false, context.streams()::hasScreen);
            if (frontEnd == FrontEndKind.PLAIN && !plain) {
                return print(player, context);
            }
            try (LocalLauncher launcher = new LocalLauncher(frontEnd, context)) {
                int status = launcher.watch(player);
                return status == ExitStatus.DONE ? report(player, context) : status;
            }
        }
    }

    private Path locate(CommandContext context) throws StoreException {
        if (Files.exists(file) || GameFiles.problemWith(file.toString()).isPresent()) {
            return file;
        }
        Path named = context.player().recordings().file(file.toString());
        return Files.exists(named) ? named : file;
    }

    private static int verify(RecordingPlayer player, CommandContext context) {
        while (player.hasNext() && player.game().isPresent()) {
            player.next();
        }
        int status = report(player, context);
        if (status == ExitStatus.DONE) {
            context.out()
                    .println("Verified: all " + (player.turn() - player.header().firstTurn()) + " turns match.");
        }
        return status;
    }

    /** With no screen to watch on, a replay is its messages. */
    private static int print(RecordingPlayer player, CommandContext context) {
        while (player.hasNext()) {
            player.next().messages().forEach(message -> context.out().println(Printable.line(message)));
        }
        context.out()
                .println(Printable.line("Outcome: " + player.recordedOutcome().orElse(BotRunner.UNFINISHED)));
        context.out().flush();
        return report(player, context);
    }

    private static int report(RecordingPlayer player, CommandContext context) {
        if (player.wasCutOff()) {
            context.warnings().accept("The recording is cut off after turn " + player.turn() + ".");
        }
        player.note().ifPresent(context.warnings());
        player.problem().ifPresent(context.warnings());
        return player.problem().isPresent() ? ExitStatus.BAD_INPUT : ExitStatus.DONE;
    }
}
