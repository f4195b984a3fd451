package dev.stoa.app.server.command;

import dev.stoa.app.cli.flags.FrontEndFlags;
import dev.stoa.app.cli.flags.FrontEndKind;
import dev.stoa.app.server.lobby.ServerHost;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code join MATCH}. */
@Command(name = "join", sortOptions = false, description = "Take an open seat, or return to your own.")
final class RemoteJoin extends RemoteCommand {
    @Parameters(paramLabel = "MATCH", description = "A match's id; see 'list matches'.")
    private String matchId;

    @Option(
            names = "--seat",
            paramLabel = "NAME",
            order = 1,
            description = "The open seat to take. Without it, the first.")
    private @Nullable String seat;

    @Mixin
    private FrontEndFlags frontEndFlags;

    @Override
    int run(RemoteContext context) {
        FrontEndKind kind = frontEndFlags.frontEnd(context::hasScreen);
        ServerHost host = context.logIn(kind, false);
        return context.play(host, kind, host.serverLobby().join(matchId, Optional.ofNullable(seat)));
    }
}
