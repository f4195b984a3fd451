package dev.stoa.app.server.command;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.match.ClockText;
import dev.stoa.app.cli.flags.FrontEndFlags;
import dev.stoa.app.cli.flags.FrontEndKind;
import dev.stoa.app.cli.flags.PlayFlags;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.server.lobby.ServerHost;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code play MODE}. */
@Command(
        name = "play",
        sortOptions = false,
        description = {
            "Play a new game.",
            "--seat NAME=open leaves a seat to anyone, and --seat NAME=PLAYER keeps it for a player."
        })
final class RemotePlay extends RemoteCommand {
    @Mixin
    private PlayFlags playFlags;

    @Mixin
    private FrontEndFlags frontEndFlags;

    @Option(
            names = "--clock",
            paramLabel = "TIME",
            order = 4,
            description = "In a shared match, the time for each move, such as 45s, 5m, 12h or 2d.")
    private String clock = ClockText.NONE;

    @Override
    int run(RemoteContext context) {
        FrontEndKind kind = frontEndFlags.frontEnd(context::hasScreen);
        NewGame asked = playFlags.game();
        Optional<Duration> perMove = ClockText.parse(clock);
        ServerHost host = context.logIn(kind, false);
        NewGame game = kind.hasPerson(context.client()::hasTerminal)
                ? host.supervised(asked.modeId(), () -> playFlags.recommendedGame(context.installation(), host.data()))
                : asked;
        if (host.serverLobby().isShared(game)) {
            if (playFlags.namesASave()) {
                throw new UsageException(
                        "A shared match is saved by the server, so it takes no --save. Return to it with 'join'.");
            }
            return context.play(host, kind, host.serverLobby().create(game, perMove));
        }
        if (perMove.isPresent()) {
            throw new UsageException("--clock is for a shared match; add --seat NAME=open.");
        }
        SeatSession session = host.start(game, saves -> playFlags.slot(saves, kind, question -> false));
        playFlags.announceSeed(
                session.mode(), session.seed(), kind, context.client().err());
        return context.play(host, kind, session);
    }
}
