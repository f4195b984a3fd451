package dev.stoa.app.platform.game;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Bot;
import dev.stoa.api.host.HostException;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.text.Spelling;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.data.store.GameOrigin;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;

/** A mode with its content and options, ready for any number of games. */
public record ConfiguredMode(GameMode mode, Content content, WiredMode wired) {
    /** Picked seeds stay short enough to tell a friend. */
    private static final long PICKED_SEEDS = 1_000_000_000L;

    public static ConfiguredMode of(GameMode mode, Content content, Map<String, String> settings) {
        return new ConfiguredMode(
                mode, content, ModeGuard.call(mode.info().id(), () -> WiredMode.of(mode, content, settings)));
    }

    public static ConfiguredMode installed(Installation installation, String modeId, Map<String, String> settings) {
        GameMode mode = installation.mode(modeId);
        return of(mode, installation.content(mode).content(), settings);
    }

    /** Sets up what a stored game was started with; {@code subject} names the file in messages. */
    public static ConfiguredMode stored(Installation installation, GameOrigin origin, String subject) {
        GameMode mode = installation
                .findMode(origin.mode())
                .orElseThrow(() -> new HostException(subject + " needs the mode '" + origin.mode()
                        + "', which is not installed or is switched off. Put its jar in "
                        + installation.home().plugins()
                        + ", give it with --plugin, or switch it on under Plugins in the menu."));
        try {
            return of(mode, origin.contentFor(mode), origin.options());
        } catch (IllegalArgumentException | OptionException e) {
            throw new HostException(
                    subject + " does not fit the installed '" + origin.mode() + "'. " + e.getMessage(), e);
        }
    }

    public String modeId() {
        return mode.info().id();
    }

    /** Returns the seed of the first of some games with consecutive seeds: the one given, or else a picked one. */
    public long firstSeed(OptionalLong given, long games) {
        long min = wired.dice().minSeed();
        long max = wired.dice().maxSeed();
        if (min == Long.MIN_VALUE && max == Long.MAX_VALUE) {
            return given.orElseGet(() -> ThreadLocalRandom.current().nextLong(PICKED_SEEDS)); // Seeds wrap around.
        }
        long lastStart = max - (games - 1);
        long low = Math.max(min, Math.min(0, lastStart));
        long seed = given.orElseGet(() ->
                low + ThreadLocalRandom.current().nextLong(Math.max(0, Math.min(lastStart - low, PICKED_SEEDS)) + 1));
        if (seed < min || seed > lastStart) {
            throw new OptionException("With these options a seed must be from " + min + " to " + max
                    + (games == 1 ? ", not " + seed + "." : ", and " + games + " runs from " + seed + " do not fit."));
        }
        return seed;
    }

    /** Returns the bot's name, or that of the default bot if none is given. */
    public String botName(Optional<String> given) {
        List<String> names = wired.bots().names();
        String name = given.orElse(names.get(0));
        if (!names.contains(name)) {
            throw new OptionException(
                    "The mode '" + modeId() + "' has no bot '" + name + "'" + Spelling.hint(name, names));
        }
        return name;
    }

    public Bot bot(String name) {
        return wired.bots().named(name).orElseThrow();
    }
}
