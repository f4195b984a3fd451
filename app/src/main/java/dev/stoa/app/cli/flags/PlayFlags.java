package dev.stoa.app.cli.flags;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.app.platform.game.PlayerOptions;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.data.save.SaveFolder;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.StoreException;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code play} that name no file. */
public final class PlayFlags {
    @Mixin
    private GameFlags gameFlags;

    @Mixin
    private SaveFlags saveFlags;

    @Option(names = "--daily", order = 3, description = "Play today's game: the seed is the date in UTC.")
    private boolean daily;

    /** The game that the flags ask for. */
    public NewGame game() {
        saveFlags.name(); // A wrong name is refused before anything is set up.

        NewGame game = gameFlags.game();
        if (daily && game.seed().isPresent()) {
            throw new UsageException("Choose either --daily or --seed.");
        }
        return daily ? game.withSeed(OptionalLong.of(NewGame.dailySeed(Instant.now()))) : game;
    }

    /** The same game as a person gets it, with the values that the mode recommends. Everybody gets the same daily game, so there the profile has no say. */
    public NewGame recommendedGame(Installation installation, PlayerData player) {
        NewGame game = game();
        Map<String, String> settings = PlayerOptions.recommended(
                daily
                        ? PlayerOptions.withoutProfile(installation, game.modeId())
                        : PlayerOptions.of(installation, player, game.modeId()),
                game.settings().keySet());
        settings.putAll(game.settings());
        return new NewGame(game.modeId(), settings, game.seed(), game.players());
    }

    public boolean namesASave() {
        return saveFlags.name().isPresent();
    }

    /** Claims the game's save. If none is named, a name is picked, and the protocol saves nothing. {@code confirms} asks a question. */
    public Optional<SaveSlot> slot(SaveFolder saves, FrontEndKind frontEnd, Predicate<String> confirms)
            throws StoreException {
        return namesASave() || frontEnd.isProtocol()
                ? saveFlags.claim(saves, question -> !frontEnd.isProtocol() && confirms.test(question))
                : Optional.of(saves.claimUnused(gameFlags.game().modeId()));
    }

    /** Tells a program the seed that was picked, unless it is a secret. */
    public void announceSeed(ModeInfo mode, long seed, FrontEndKind frontEnd, PrintWriter err) {
        if (frontEnd.isProtocol() && !mode.has(Feature.SECRETS)) {
            gameFlags.announce(seed, err);
        }
    }
}
