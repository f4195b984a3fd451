package dev.stoa.app.server.command;

import dev.stoa.app.cli.flags.FrontEndFlags;
import dev.stoa.app.cli.flags.FrontEndKind;
import dev.stoa.app.server.lobby.ServerHost;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code watch MATCH}. */
@Command(name = "watch", sortOptions = false, description = "Look on, and see what is public.")
final class RemoteWatch extends RemoteCommand {
    @Parameters(paramLabel = "MATCH", description = "A match's id; see 'list matches'.")
    private String matchId;

    @Mixin
    private FrontEndFlags frontEndFlags;

    @Override
    int run(RemoteContext context) {
        FrontEndKind kind = frontEndFlags.frontEnd(context::hasScreen);
        ServerHost host = context.logIn(kind, false);
        return context.play(host, kind, host.serverLobby().watch(matchId));
    }
}
