package dev.stoa.app.cli;

import dev.stoa.app.cli.flags.FrontEndFlags;
import dev.stoa.app.cli.flags.FrontEndKind;
import dev.stoa.app.cli.flags.PlayFlags;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.platform.home.FileStamps;
import dev.stoa.app.platform.match.Match;
import dev.stoa.app.platform.match.PackReloader;
import dev.stoa.app.platform.match.SeatedGame;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code stoa play}. */
@Command(name = "play", sortOptions = false, description = "Play a new game.")
final class PlayCommand extends StoaCommand {
    @Mixin
    private PlayFlags playFlags;

    @Mixin
    private FrontEndFlags frontEndFlags;

    @Mixin
    private ProgramFlags programFlags;

    @Option(names = "--record", paramLabel = "FILE", order = 22, description = "Record the game in this file.")
    private @Nullable Path recordTo;

    @Option(
            names = "--reload",
            order = 23,
            description =
                    "When a file of a --plugin changes, play the moves again with the new content. The game is not recorded or scored.")
    private boolean reload;

    @Override
    int run(CommandContext context) throws StoreException {
        if (reload && (recordTo != null || context.installation().extraPlugins().isEmpty())) {
            throw new UsageException(
                    recordTo != null
                            ? "Choose either --reload or --record, since a recording has one content."
                            : "--reload follows the packs that --plugin gives, so give at least one.");
        }
        FileStamps stamps = FileStamps.of(reload ? context.installation().extraPlugins() : List.of());
        FrontEndKind frontEnd = frontEndFlags.frontEnd(context.streams()::hasScreen);
        try (BotProcesses processes = new BotProcesses(programFlags, context);
                LocalLauncher launcher = new LocalLauncher(frontEnd, context, processes::withPrograms)) {
            processes.startPrograms();
            SeatedGame seated = launcher.matches()
                    .prepare(
                            frontEnd.hasPerson(context.streams()::inIsTerminal)
                                    ? playFlags.recommendedGame(context.installation(), context.player())
                                    : playFlags.game());
            Optional<SaveSlot> slot = playFlags.slot(context.player().saves(), frontEnd, context.streams()::confirms);
            try (PackReloader reloader = reload ? launcher.matches().startReloading(seated, slot, stamps) : null) {
                Match match = reloader != null
                        ? reloader.match()
                        : launcher.matches().start(seated, slot, Optional.ofNullable(recordTo));
                playFlags.announceSeed(seated.info(), seated.seed(), frontEnd, context.err());
                Optional.ofNullable(reloader).ifPresent(PackReloader::follow);
                return launcher.play(match);
            }
        }
    }
}
