package dev.stoa.app.server.command;

import dev.stoa.api.internal.match.NamedScore;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.ListingFlags;
import dev.stoa.app.cli.output.GameListings;
import dev.stoa.app.cli.output.Listing;
import dev.stoa.app.server.lobby.ServerHost;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scores}. */
@Command(name = "scores", sortOptions = false, description = "Show each player's best games.")
final class RemoteScores extends RemoteCommand {
    @Parameters(arity = "0..1", paramLabel = "MODE", description = "A mode's id. Without it, every mode.")
    private @Nullable String modeId;

    @Option(names = "--daily", order = 1, description = "Only the lists of the daily games.")
    private boolean daily;

    @Mixin
    private ListingFlags listingFlags;

    @Override
    int run(RemoteContext context) {
        Consumer<Listing> printer = listingFlags.printer(context.client().out());
        ServerHost host = context.logIn(Optional.empty());
        List<NamedScore> scores = host.serverLobby().scores().stream()
                .filter(score -> !daily || score.day().isPresent())
                .toList();
        printer.accept(
                new GameListings(context.installation(), host.data(), Optional.ofNullable(modeId)).scores(scores));
        return ExitStatus.DONE;
    }
}
