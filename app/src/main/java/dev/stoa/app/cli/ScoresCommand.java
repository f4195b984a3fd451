package dev.stoa.app.cli;

import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.ListingFlags;
import dev.stoa.app.cli.output.GameListings;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code stoa scores}. */
@Command(name = "scores", sortOptions = false, description = "Show the best finished games.")
final class ScoresCommand extends StoaCommand {
    @Parameters(arity = "0..1", paramLabel = "MODE", description = "A mode's id. Without it, every mode.")
    private @Nullable String modeId;

    @Mixin
    private ListingFlags listingFlags;

    @Override
    int run(CommandContext context) {
        listingFlags
                .printer(context.out())
                .accept(new GameListings(context.installation(), context.player(), Optional.ofNullable(modeId))
                        .scores());
        return ExitStatus.DONE;
    }
}
