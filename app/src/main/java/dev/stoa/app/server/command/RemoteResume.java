package dev.stoa.app.server.command;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.StoredGame;
import dev.stoa.app.cli.flags.FrontEndFlags;
import dev.stoa.app.cli.flags.FrontEndKind;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.server.lobby.PlayerLobby;
import dev.stoa.app.server.lobby.ServerHost;
import dev.stoa.data.store.GameFiles;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code resume [NAME]}. */
@Command(name = "resume", sortOptions = false, description = "Go on with a saved game.")
final class RemoteResume extends RemoteCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "NAME",
            description = "A save's name; see 'list saves'. Without it, your newest save or shared match.")
    private @Nullable String name;

    @Mixin
    private FrontEndFlags frontEndFlags;

    @Override
    int run(RemoteContext context) {
        FrontEndKind kind = frontEndFlags.frontEnd(context::hasScreen);
        Optional.ofNullable(name).flatMap(GameFiles::problemWith).ifPresent(problem -> {
            throw new UsageException(problem);
        });
        ServerHost host = context.logIn(kind, false);
        return context.play(host, kind, name != null ? host.resume(name) : newest(host));
    }

    private static SeatSession newest(ServerHost host) {
        PlayerLobby lobby = host.serverLobby();
        Optional<StoredGame> save = host.saves().stream().findFirst();
        return lobby.latestOwnMatch()
                .filter(match -> save.map(StoredGame::time)
                        .filter(match.changed()::isBefore)
                        .isEmpty())
                .map(match -> lobby.join(match.id(), Optional.empty()))
                .or(() -> save.map(newest -> host.resume(newest.name())))
                .orElseThrow(() -> new HostException("There is no save to resume; start a game with 'play'."));
    }
}
