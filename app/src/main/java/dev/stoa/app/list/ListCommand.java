package dev.stoa.app.list;

import dev.stoa.app.cli.Context;
import dev.stoa.app.cli.ExitStatus;
import dev.stoa.app.cli.StoaCommand;
import dev.stoa.app.cli.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code stoa list}. */
@Command(name = "list", sortOptions = false, description = "Show what is installed or stored.")
public final class ListCommand extends StoaCommand {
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

        static final class Names extends Words<Subject> {
            Names() {
                super(values());
            }
        }
    }

    private enum Form {
        TABLE,
        JSON;

        static final class Names extends Words<Form> {
            Names() {
                super(values());
            }
        }
    }

    @Override
    protected int run(Context context) {
        Form form = new Form.Names().parse("format", format);
        Listings listings = new Listings(context, Optional.ofNullable(modeId));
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
