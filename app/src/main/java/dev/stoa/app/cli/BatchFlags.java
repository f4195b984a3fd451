package dev.stoa.app.cli;

import dev.stoa.app.cli.flags.EnumArgument;
import dev.stoa.app.cli.flags.UsageException;
import picocli.CommandLine.Option;

/** The flags of the commands that play many games. */
final class BatchFlags {
    private static final int MAX_THREADS = 1024;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 11,
            description = "Default: all cores. It never changes the output.")
    private long threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 12,
            completionCandidates = Form.Names.class,
            description = "table (default), json or csv.")
    private String format = "table";

    enum Form {
        TABLE,
        JSON,
        CSV;

        static final class Names extends EnumArgument<Form> {
            Names() {
                super(values());
            }
        }
    }

    int threads() {
        return (int) UsageException.requireWithin("--threads", threads, 1, MAX_THREADS);
    }

    Form form() {
        return new Form.Names().parse("format", format);
    }
}
