package dev.stoa.app.cli;

import dev.stoa.app.cli.output.Listing;
import dev.stoa.app.cli.output.ListingFactory;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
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
            names = "--format",
            paramLabel = "FORMAT",
            order = 2,
            completionCandidates = Form.Names.class,
            description = "table (default) or json.")
    private String format = "table";

    private enum Subject {
        MODES,
        OPTIONS,
        BOTS,
        PACKS,
        SAVES,
        RECORDINGS,
        CONTENT;

        static final class Names extends EnumArgument<Subject> {
            Names() {
                super(values());
            }
        }
    }

    private enum Form {
        TABLE,
        JSON;

        static final class Names extends EnumArgument<Form> {
            Names() {
                super(values());
            }
        }
    }

    @Override
    int run(CommandContext context) {
        Form form = new Form.Names().parse("format", format);
        ListingFactory listings = new ListingFactory(context.installation(), Optional.ofNullable(modeId));
        Listing listing =
                switch (new Subject.Names().parse("list of", what)) {
                    case MODES -> listings.modes();
                    case OPTIONS -> listings.options();
                    case BOTS -> listings.bots();
                    case PACKS -> listings.packs();
                    case SAVES -> listings.saves();
                    case RECORDINGS -> listings.recordings();
                    case CONTENT -> listings.content();
                };
        if (form == Form.JSON) {
            listing.printJson(context.out());
        } else {
            listing.printTable(context.out());
        }
        return ExitStatus.DONE;
    }
}
