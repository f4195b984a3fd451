package dev.stoa.app.server.command;

import dev.stoa.app.cli.flags.EnumArgument;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.ListingFlags;
import dev.stoa.app.cli.output.GameListings;
import dev.stoa.app.cli.output.Listing;
import dev.stoa.app.cli.output.ListingFactory;
import dev.stoa.app.server.lobby.ServerHost;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code list modes|matches|saves}. The local command's other lists would show the server's paths. */
@Command(name = "list", sortOptions = false, description = "Show the modes, the matches or your saves.")
final class RemoteList extends RemoteCommand {
    @Parameters(
            paramLabel = "WHAT",
            completionCandidates = Subject.Names.class,
            description = "One of: ${COMPLETION-CANDIDATES}.")
    private String what;

    @Option(names = "--mode", paramLabel = "MODE", order = 1, description = "Only what belongs to this mode.")
    private @Nullable String modeId;

    @Mixin
    private ListingFlags listingFlags;

    private enum Subject {
        MODES,
        MATCHES,
        SAVES;

        static final class Names extends EnumArgument<Subject> {
            Names() {
                super(values());
            }
        }
    }

    @Override
    int run(RemoteContext context) {
        Consumer<Listing> printer = listingFlags.printer(context.client().out());
        Subject subject = new Subject.Names().parse("list of", what);
        ServerHost host = context.logIn(Optional.empty());
        GameListings listings = new GameListings(context.installation(), host.data(), Optional.ofNullable(modeId));
        printer.accept(host.supervised("", () -> switch (subject) {
            case MODES -> new ListingFactory(context.installation(), Optional.ofNullable(modeId)).modes();
            case MATCHES ->
                listings.matches(host.serverLobby().matches(), context.client().name());
            case SAVES -> listings.saves();
        }));
        return ExitStatus.DONE;
    }
}
