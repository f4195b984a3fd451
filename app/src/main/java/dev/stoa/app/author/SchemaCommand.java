package dev.stoa.app.author;

import dev.stoa.api.mode.GameMode;
import dev.stoa.app.cli.Context;
import dev.stoa.app.cli.StoaCommand;
import dev.stoa.data.schema.ContentReference;
import dev.stoa.data.schema.ContentSchema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "schema", description = "Print the JSON Schema of a mode's content files.")
public final class SchemaCommand extends StoaCommand {
    @Parameters(paramLabel = "MODE", description = "The mode's id.")
    private String modeId;

    @Option(names = "--markdown", description = "Print tables of the types and their fields, for people to read.")
    private boolean markdown;

    @Override
    protected int run(Context context) {
        GameMode mode = context.mode(modeId);
        context.out()
                .print(
                        markdown
                                ? ContentReference.of(mode)
                                : ContentSchema.of(
                                        mode, context.library().content(mode).content()));
        return 0;
    }
}
