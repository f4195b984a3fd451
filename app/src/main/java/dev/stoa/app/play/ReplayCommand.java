package dev.stoa.app.play;

import dev.stoa.api.host.Printable;
import dev.stoa.app.cli.Context;
import dev.stoa.app.cli.ExitStatus;
import dev.stoa.app.cli.StoaCommand;
import dev.stoa.app.match.BotPlay;
import dev.stoa.app.replay.Playback;
import dev.stoa.app.replay.ReplaySession;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.StoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code stoa replay}. */
@Command(name = "replay", sortOptions = false, description = "Watch a recording, or check it against today's rules.")
public final class ReplayCommand extends StoaCommand {
    @Parameters(paramLabel = "FILE", description = "A recording, or its name in 'stoa list recordings'.")
    private Path file;

    @Option(names = "--verify", order = 1, description = "Only check it; exit with 1 at the first turn that differs.")
    private boolean verify;

    @Option(names = "--plain", order = 2, description = "Step through it line by line.")
    private boolean plain;

    @Override
    protected int run(Context context) throws StoreException {
        try (Playback playback = new Playback(context.installation(), locate(context))) {
            context.installation().noteOnIgnoredPacks("recording").ifPresent(context.warnings());
            if (verify) {
                return verify(playback, context);
            }
            Face face = Face.choose(plain, false, context);
            if (face == Face.PLAIN && !plain) {
                return print(playback, context);
            }
            int status = face.show(new ReplaySession(playback), context);
            return status == ExitStatus.DONE ? report(playback, context) : status;
        }
    }

    private Path locate(Context context) throws StoreException {
        if (Files.exists(file) || GameFiles.problemWith(file.toString()).isPresent()) {
            return file;
        }
        Path named = context.home().recordings().file(file.toString());
        return Files.exists(named) ? named : file;
    }

    private static int verify(Playback playback, Context context) {
        while (playback.hasNext() && playback.match().isPresent()) {
            playback.next();
        }
        int status = report(playback, context);
        if (status == ExitStatus.DONE) {
            context.out()
                    .println("Verified: all "
                            + (playback.turn() - playback.header().firstTurn()) + " turns match.");
        }
        return status;
    }

    /** With no screen to watch on, a replay is its messages. */
    private static int print(Playback playback, Context context) {
        while (playback.hasNext()) {
            playback.next().messages().forEach(message -> context.out().println(Printable.line(message)));
        }
        context.out()
                .println(Printable.line("Outcome: " + playback.recordedOutcome().orElse(BotPlay.UNFINISHED)));
        context.out().flush();
        return report(playback, context);
    }

    private static int report(Playback playback, Context context) {
        if (playback.wasCutOff()) {
            context.warnings().accept("The recording is cut off after turn " + playback.turn() + ".");
        }
        playback.note().ifPresent(context.warnings());
        playback.problem().ifPresent(context.warnings());
        return playback.problem().isPresent() ? ExitStatus.BAD_INPUT : ExitStatus.DONE;
    }
}
