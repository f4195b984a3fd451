package dev.stoa.app.cli;

import dev.stoa.app.cli.flags.EnumArgument;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.GameFlags;
import dev.stoa.app.cli.flags.ListingFlags;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.cli.output.GameListings;
import dev.stoa.app.cli.output.Listing;
import dev.stoa.app.cli.output.ListingFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code stoa list}. */
@Command(name = "list", sortOptions = false, description = "Show what is installed or stored.")
final class ListCommand extends StoaCommand {
    @Parameters(
            paramLabel = "WHAT",
            completionCandidates = Subject.Names.class,
            description = "One of: ${COMPLETION-CANDIDATES}.")
    private String what;

    @Option(names = "--mode", paramLabel = "MODE", order = 1, description = "Only what belongs to this mode.")
    private @Nullable String modeId;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            order = 1,
            description = "For seats and bots, an option of the mode. Repeats.")
    private List<String> settings = new ArrayList<>();

    @Mixin
    private ListingFlags listingFlags;

    private enum Subject {
        MODES,
        OPTIONS,
        BOTS,
        SEATS,
        PACKS,
        EXTENSIONS,
        SAVES,
        RECORDINGS,
        CONTENT;

        static final class Names extends EnumArgument<Subject> {
            Names() {
                super(values());
            }
        }
    }

    @Override
    int run(CommandContext context) {
        Consumer<Listing> printer = listingFlags.printer(context.out());
        ListingFactory listings = new ListingFactory(context.installation(), Optional.ofNullable(modeId));
        GameListings games = new GameListings(context.installation(), context.player(), Optional.ofNullable(modeId));
        Subject subject = new Subject.Names().parse("list of", what);
        if (!settings.isEmpty() && (modeId == null || (subject != Subject.SEATS && subject != Subject.BOTS))) {
            throw new UsageException("--set needs --mode, and a list of seats or bots.");
        }
        Listing listing =
                switch (subject) {
                    case MODES -> listings.modes();
                    case OPTIONS -> listings.options();
                    case BOTS -> listings.bots(GameFlags.byName("--set", settings));
                    case SEATS -> listings.seats(GameFlags.byName("--set", settings));
                    case EXTENSIONS -> listings.extensions();
                    case PACKS -> listings.packs();
                    case SAVES -> games.saves();
                    case RECORDINGS -> games.recordings();
                    case CONTENT -> listings.content();
                };
        printer.accept(listing);
        return ExitStatus.DONE;
    }
}
