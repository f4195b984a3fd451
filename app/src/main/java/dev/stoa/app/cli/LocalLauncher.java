package dev.stoa.app.cli;

import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.FrontEndKind;
import dev.stoa.app.console.Tty;
import dev.stoa.app.platform.LocalHost;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.match.Match;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.Matches;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.platform.protocol.JsonProtocol;
import dev.stoa.app.platform.replay.RecordedGame;
import dev.stoa.app.platform.replay.RecordingPlayer;
import dev.stoa.data.text.DebugLog;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.plain.PlainFrontEnd;
import dev.stoa.ui.screen.FullScreenFrontEnd;
import java.io.IOException;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Runs a front end for the person who started the process. It does all that concerns the process as a whole: it takes the
 * terminal and gives it back, and has the open games saved if a signal ends Stoa.
 */
final class LocalLauncher implements AutoCloseable {
    private final FrontEndKind kind;
    private final CommandContext context;
    private final MatchFactory matches;
    private final ShutdownHook lastSave;

    LocalLauncher(FrontEndKind kind, CommandContext context) {
        this(kind, context, UnaryOperator.identity());
    }

    /** {@code programs} adds those of the command to each game's bots. */
    LocalLauncher(FrontEndKind kind, CommandContext context, UnaryOperator<ConfiguredMode> programs) {
        this.kind = kind;
        this.context = context;
        this.matches = new MatchFactory(
                        context.installation(), context.player(), new Matches(), kind == FrontEndKind.FULL_SCREEN)
                .withBots(programs)
                .withBots(
                        kind.hasPerson(context.streams()::inIsTerminal)
                                ? ConfiguredMode::atTerminal
                                : UnaryOperator.identity());
        this.lastSave = new ShutdownHook("stoa-last-save", matches.shared()::saveBeforeExit);
    }

    MatchFactory matches() {
        return matches;
    }

    /** Shows the main menu. Like the next two methods, it returns the exit status. */
    int menu() {
        return run(FrontEnd::menu);
    }

    /** Plays a match, with all its people at this keyboard. */
    int play(Match match) {
        try (SeatSession session = match.joinAsEveryone()) {
            if (!kind.isProtocol()) {
                return run(frontEnd -> frontEnd.play(session));
            }
            new JsonProtocol(session, kind == FrontEndKind.BRIEF_JSON, context.out(), context.streams()::tell)
                    .serve(context.streams().in());
            return ExitStatus.DONE;
        }
    }

    int watch(RecordingPlayer recording) {
        return run(frontEnd -> frontEnd.play(RecordedGame.watch(recording, matches)));
    }

    private int run(Function<FrontEnd, ExitReason> use) {
        PlayerHost host = new LocalHost(matches, kind.hasPerson(context.streams()::inIsTerminal));
        TerminalEnvironment environment = context.streams().environment();
        if (kind == FrontEndKind.FULL_SCREEN) {
            context.warnings().hold();
            try (Tty tty = Tty.open(environment)) {
                return status(use.apply(new FullScreenFrontEnd(host, tty, environment)));
            } catch (IOException unusable) {
                DebugLog.trace(unusable); // Plain mode works on any terminal.
            }
        }
        return status(use.apply(new PlainFrontEnd(host, context.streams().in(), context.out(), environment)));
    }

    private static int status(ExitReason ending) {
        return ending == ExitReason.INTERRUPTED ? ExitStatus.INTERRUPTED : ExitStatus.DONE;
    }

    @Override
    public void close() {
        lastSave.cancel();
    }
}
