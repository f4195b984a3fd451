package dev.stoa.app.cli.flags;

import java.util.function.BooleanSupplier;
import picocli.CommandLine.Option;

/** The flags that choose a {@link FrontEndKind}. */
public final class FrontEndFlags {
    @Option(names = "--plain", order = 10, description = "Play line by line, for screen readers and pipes.")
    private boolean plain;

    @Option(names = "--json", order = 11, description = "Read action ids, and answer each with a line of JSON.")
    private boolean json;

    @Option(names = "--brief", order = 12, description = "With --json, leave out the view.")
    private boolean brief;

    public FrontEndKind frontEnd(BooleanSupplier hasScreen) {
        if (brief && !json) {
            throw new UsageException("--brief goes with --json.");
        }
        FrontEndKind kind = FrontEndKind.choose(plain, json, hasScreen);
        return brief ? FrontEndKind.BRIEF_JSON : kind;
    }
}
