package dev.stoa.app.cli;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.mode.Feature;
import dev.stoa.app.platform.game.PlayerOptions;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.match.Match;
import dev.stoa.app.platform.match.SeatedGame;
import dev.stoa.data.save.SaveFolder;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code stoa play}. */
@Command(name = "play", sortOptions = false, description = "Play a new game.")
final class PlayCommand extends StoaCommand {
    @Mixin
    private GameFlags gameFlags;

    @Mixin
    private FrontEndFlags frontEndFlags;

    @Option(
            names = "--save",
            paramLabel = "NAME",
            order = 20,
            description = "Save under this name. Without it, one is picked; --json then saves nothing.")
    private @Nullable String saveName;

    @Option(names = "--daily", order = 3, description = "Play today's game: the seed is the date in UTC.")
    private boolean daily;

    @Option(names = "--overwrite", order = 21, description = "Replace a save of that name without asking.")
    private boolean overwrite;

    @Option(names = "--record", paramLabel = "FILE", order = 22, description = "Record the game in this file.")
    private @Nullable Path recordTo;

    @Override
    int run(CommandContext context) throws StoreException {
        Optional.ofNullable(saveName).flatMap(GameFiles::problemWith).ifPresent(problem -> {
            throw new UsageException(problem);
        });
        FrontEndKind frontEnd = frontEndFlags.frontEnd(context);
        try (LocalLauncher launcher = new LocalLauncher(frontEnd, context)) {
            SeatedGame seated = launcher.matches()
                    .prepare(frontEnd.hasPerson(context) ? asRecommended(newGame(), context) : newGame());
            RunningGame game = seated.game();
            Match match =
                    launcher.matches().start(seated, slot(frontEnd, game, context), Optional.ofNullable(recordTo));
            if (frontEnd.isProtocol() && !game.info().has(Feature.SECRETS)) {
                gameFlags.announce(game.seed(), context);
            }
            return launcher.play(match);
        }
    }

    private NewGame newGame() {
        NewGame game = gameFlags.game();
        if (daily && game.seed().isPresent()) {
            throw new UsageException("Choose either --daily or --seed.");
        }
        return daily ? game.withSeed(OptionalLong.of(NewGame.dailySeed(Instant.now()))) : game;
    }

    /** Everybody gets the same daily game, so there the profile has no say. */
    private NewGame asRecommended(NewGame game, CommandContext context) {
        Map<String, String> settings = PlayerOptions.recommended(
                daily
                        ? PlayerOptions.ofEverybody(context.installation(), game.modeId())
                        : PlayerOptions.of(context.installation(), context.player(), game.modeId()),
                game.settings().keySet());
        settings.putAll(game.settings());
        return new NewGame(game.modeId(), settings, game.seed(), game.players());
    }

    private Optional<SaveSlot> slot(FrontEndKind frontEnd, RunningGame game, CommandContext context)
            throws StoreException {
        SaveFolder saves = context.player().saves();
        if (saveName == null) {
            return frontEnd.isProtocol()
                    ? Optional.empty()
                    : Optional.of(saves.claimUnused(game.info().id()));
        }
        SaveSlot slot = saves.claim(saveName);
        if (slot.isTaken()
                && !overwrite
                && (frontEnd.isProtocol()
                        || !context.streams().confirms("Replace the save '" + slot.name() + "' with a new game?"))) {
            slot.close();
            throw new HostException("There is already a save '" + saveName
                    + "'; go on with it through 'stoa resume', choose another name, or add --overwrite.");
        }
        return Optional.of(slot);
    }
}
