package dev.stoa.app.cli;

import dev.stoa.api.mode.GameMode;
import dev.stoa.data.schema.ContentReference;
import dev.stoa.data.schema.ContentSchema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "schema", description = "Print the JSON Schema of a mode's content files.")
final class SchemaCommand extends StoaCommand {
    @Parameters(paramLabel = "MODE", description = "The mode's id.")
    private String modeId;

    @Option(names = "--markdown", description = "Print tables of the types and their fields, for people to read.")
    private boolean markdown;

    @Override
    int run(CommandContext context) {
        GameMode mode = context.mode(modeId);
        context.out()
                .print(
                        markdown
                                ? ContentReference.of(mode)
                                : ContentSchema.of(
                                        mode,
                                        context.installation().content(mode).content()));
        return 0;
    }
}
