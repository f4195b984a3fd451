package dev.stoa.app.platform.game;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Profile;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.bot.MctsBot;
import dev.stoa.api.internal.bot.SearchBot;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.StoredContent;
import dev.stoa.data.text.Problem;
import java.security.SecureRandom;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A mode with its content and options, ready for any number of games.
 *
 * @param externalBots by name; each takes the place of any bot of the mode's that has its name
 */
public record ConfiguredMode(
        GameMode mode,
        Content content,
        Profile profile,
        WiredMode wired,
        Map<String, ExternalBot> externalBots,
        String defaultBot) {
    /** Picked seeds stay short enough to tell a friend. */
    private static final long PICKED_SEEDS = 1_000_000_000L;

    /** A program could try every short seed against the cards that it was dealt. A JSON tool still reads these exactly. */
    private static final long PICKED_SECRET_SEEDS = 1L << 53;

    private ConfiguredMode(GameMode mode, Content content, Profile profile, WiredMode wired) {
        this(mode, content, profile, wired, Map.of(), wired.bots().names().get(0));
    }

    public static ConfiguredMode of(GameMode mode, Content content, Map<String, String> settings) {
        return new ConfiguredMode(
                mode, content, Profile.EMPTY, ModeGuard.call(mode, () -> WiredMode.of(mode, content, settings)));
    }

    public static ConfiguredMode of(GameMode mode, Content content, Map<String, String> settings, Profile profile) {
        return new ConfiguredMode(
                mode, content, profile, ModeGuard.call(mode, () -> WiredMode.of(mode, content, settings, profile)));
    }

    /** Sets a game up for a person, with the profile. */
    public static ConfiguredMode forPlayer(Installation installation, PlayerData player, NewGame game) {
        GameMode mode = installation.mode(game.modeId());
        Content content = installation.content(mode).content();
        return player.withProfile(
                game.modeId(),
                profile -> new ConfiguredMode(
                        mode,
                        content,
                        profile,
                        ModeGuard.call(mode, () -> installation.wire(mode, game.settings(), profile))));
    }

    public static ConfiguredMode installed(Installation installation, String modeId, Map<String, String> settings) {
        GameMode mode = installation.mode(modeId);
        return of(mode, installation.content(mode).content(), settings);
    }

    /** Sets up what a stored game was started with, and no extension beyond that; {@code subject} names the file in messages. */
    public static ConfiguredMode stored(Installation installation, GameOrigin origin, String subject) {
        GameMode mode = installation
                .findMode(origin.mode())
                .orElseThrow(() -> missing(installation, subject + " needs the mode '" + origin.mode() + "'"));
        List<ModeExtension> needed = origin.extensions().stream()
                .map(id -> ExtendedMode.extensionsOf(mode).stream()
                        .filter(installed -> installed.id().equals(id))
                        .findFirst()
                        .orElseThrow(() -> missing(
                                installation,
                                subject + " needs the extension " + Problem.quote(id) + " of '" + origin.mode() + "'")))
                .toList();
        try {
            GameMode then = ExtendedMode.of(ExtendedMode.baseOf(mode), needed);
            Content content = StoredContent.read(
                    origin,
                    then,
                    () -> installation.contentLoader().baseContent(mode).content());
            // A game with no profile may be a bot's, and a bot's options take in all of a new player's.
            return origin.profile().equals(Profile.EMPTY)
                    ? of(then, content, origin.options())
                    : of(then, content, origin.options(), origin.profile());
        } catch (IllegalArgumentException | OptionException e) {
            throw new HostException(
                    subject + " does not fit the installed '" + origin.mode() + "'"
                            + ExtensionVersions.describe(origin, needed) + ". " + e.getMessage(),
                    e);
        }
    }

    private static HostException missing(Installation installation, String need) {
        return new HostException(need + ", which is not installed or is switched off. Put its jar in "
                + installation.pluginsFolder()
                + ", give it with --plugin, or switch it on under Plugins in the menu.");
    }

    public String modeId() {
        return mode.info().id();
    }

    /** Returns the seed of the first of some games with consecutive seeds: the one given, or else a picked one. */
    public long firstSeed(OptionalLong given, long games) {
        long min = wired.dice().minSeed();
        long max = wired.dice().maxSeed();
        long picked = wired.info().has(Feature.SECRETS) ? PICKED_SECRET_SEEDS : PICKED_SEEDS;
        if (min == Long.MIN_VALUE && max == Long.MAX_VALUE) {
            return given.orElseGet(() -> ThreadLocalRandom.current().nextLong(picked)); // Seeds wrap around.
        }
        long lastStart = max - (games - 1);
        long low = Math.max(min, Math.min(0, lastStart));
        long seed = given.orElseGet(
                () -> low + ThreadLocalRandom.current().nextLong(Math.max(0, Math.min(lastStart - low, picked)) + 1));
        if (seed < min || seed > lastStart) {
            throw new OptionException("With these options a seed must be from " + min + " to " + max
                    + (games == 1 ? ", not " + seed + "." : ", and " + games + " runs from " + seed + " do not fit."));
        }
        return seed;
    }

    /** Picks a seed that other players can neither predict, nor find by trying every short one. */
    public long unguessableSeed() {
        long low = Math.max(wired.dice().minSeed(), Math.min(0, wired.dice().maxSeed()));
        return low + new SecureRandom().nextLong(Math.min(wired.dice().maxSeed() - low, PICKED_SECRET_SEEDS - 1) + 1);
    }

    /** Returns the mode as a person at a terminal gets it: where {@code mcts} would be the opponent and give the hints, {@code search} does. */
    public ConfiguredMode atTerminal() {
        boolean upgrades = defaultBot.equals(Bots.MCTS)
                && wired.bot(Bots.MCTS) instanceof MctsBot
                && wired.bots()
                        .named(Bots.SEARCH)
                        .filter(SearchBot.class::isInstance)
                        .isPresent();
        return upgrades ? new ConfiguredMode(mode, content, profile, wired, externalBots, Bots.SEARCH) : this;
    }

    /** Adds outside programs, whose names must be new. */
    public ConfiguredMode withPrograms(Map<String, ExternalBot> programs) {
        programs.keySet().stream()
                .filter(wired.bots().names()::contains)
                .findFirst()
                .ifPresent(name -> {
                    throw new OptionException("The mode '" + modeId() + "' already has a bot '" + name
                            + "'; give the program another name.");
                });
        return withExternalBots(programs);
    }

    public ConfiguredMode withExternalBots(Map<String, ExternalBot> more) {
        Map<String, ExternalBot> all = new LinkedHashMap<>(externalBots);
        all.putAll(more);
        return new ConfiguredMode(mode, content, profile, wired, all, defaultBot);
    }
}
