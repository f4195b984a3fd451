package dev.stoa.app.cli;

import dev.stoa.app.cli.output.Listing;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The flag that says how a listing is printed. */
final class ListingFlags {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 2,
            completionCandidates = Form.Names.class,
            description = "table (default) or json.")
    private String format = "table";

    private enum Form {
        TABLE,
        JSON;

        static final class Names extends EnumArgument<Form> {
            Names() {
                super(values());
            }
        }
    }

    Consumer<Listing> printer(CommandContext context) {
        return switch (new Form.Names().parse("format", format)) {
            case TABLE -> listing -> listing.printTable(context.out());
            case JSON -> listing -> listing.printJson(context.out());
        };
    }
}
