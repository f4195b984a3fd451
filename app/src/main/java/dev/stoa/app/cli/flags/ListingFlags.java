package dev.stoa.app.cli.flags;

import dev.stoa.app.cli.output.Listing;
import java.io.PrintWriter;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** The flag that says how a listing is printed. */
public final class ListingFlags {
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

    public Consumer<Listing> printer(PrintWriter out) {
        return switch (new Form.Names().parse("format", format)) {
            case TABLE -> listing -> listing.printTable(out);
            case JSON -> listing -> listing.printJson(out);
        };
    }
}
