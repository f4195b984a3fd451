package dev.stoa.app.cli;

import picocli.CommandLine.Option;

/** The flags that choose a {@link FrontEndKind}. */
final class FrontEndFlags {
    @Option(names = "--plain", order = 10, description = "Play line by line, for screen readers and pipes.")
    private boolean plain;

    @Option(names = "--json", order = 11, description = "Read action ids, and answer each with a line of JSON.")
    private boolean json;

    FrontEndKind frontEnd(CommandContext context) {
        return FrontEndKind.choose(plain, json, context);
    }
}
