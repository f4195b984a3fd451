package dev.stoa.api.mode;

import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.ProvisionException;
import com.google.inject.spi.Message;
import dev.stoa.api.content.Content;
import dev.stoa.api.dice.DiceSource;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.option.Options;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;

/** A mode with its options and content, wired by Guice as Stoa wires it. Tests can start games from it. Immutable. */
public final class WiredMode {
    private final Options options;
    private final Rules rules;
    private final Bots bots;
    private final DiceSource dice;

    private WiredMode(Options options, Injector injector) {
        this.options = options;
        this.rules = injector.getInstance(Rules.class);
        this.bots = bound(injector, Bots.class).orElseGet(Bots::onlyRandom);
        this.dice = bound(injector, DiceSource.class).orElseGet(DiceSource::standard);
    }

    /**
     * Wires a mode in an injector of its own.
     *
     * @param mode the mode
     * @param content its content
     * @param settings values for some of its options, as {@code --set} takes them
     * @return the wired mode
     * @throws OptionException if the settings cannot be played
     */
    public static WiredMode of(GameMode mode, Content content, Map<String, String> settings) {
        Options options = Options.defaults(mode.options(content)).with(settings);
        Module inputs = binder -> {
            binder.bind(Options.class).toInstance(options);
            binder.bind(Content.class).toInstance(content);
        };
        try {
            return new WiredMode(options, Guice.createInjector(inputs, mode.module()));
        } catch (CreationException e) {
            throw refusalIn(e.getErrorMessages()).orElseThrow(() -> e);
        } catch (ProvisionException e) {
            throw refusalIn(e.getErrorMessages()).orElseThrow(() -> e);
        }
    }

    private static Optional<OptionException> refusalIn(Collection<Message> errors) {
        return errors.stream()
                .map(Message::getCause)
                .filter(OptionException.class::isInstance)
                .map(OptionException.class::cast)
                .findFirst();
    }

    private static <T> Optional<T> bound(Injector injector, Class<T> type) {
        return Optional.ofNullable(injector.getExistingBinding(Key.get(type)))
                .map(binding -> binding.getProvider().get());
    }

    /**
     * Starts a game.
     *
     * @param seed a seed within the range of {@link #dice}
     * @return the game that {@code --seed} would give
     */
    public Game start(long seed) {
        return rules.start(dice.seeded(seed));
    }

    /** {@return the value of every option} */
    public Options options() {
        return options;
    }

    /** {@return the rules} */
    public Rules rules() {
        return rules;
    }

    /** {@return the mode's bots, and the random one} */
    public Bots bots() {
        return bots;
    }

    /** {@return the source of the games' dice} */
    public DiceSource dice() {
        return dice;
    }
}
