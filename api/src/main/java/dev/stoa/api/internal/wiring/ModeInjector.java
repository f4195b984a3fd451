package dev.stoa.api.internal.wiring;

import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.Provider;
import com.google.inject.ProvisionException;
import com.google.inject.TypeLiteral;
import com.google.inject.spi.Message;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.FlawException;
import dev.stoa.api.dice.DiceSource;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Rules;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.option.Options;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The Guice injector of one mode with its options, content and profile. */
public final class ModeInjector {
    private static final Key<Map<String, Provider<Bot>>> BOUND_BOTS = Bots.BOUND.ofType(new TypeLiteral<>() {});

    private final Injector injector;

    private ModeInjector(Injector injector) {
        this.injector = injector;
    }

    /**
     * Makes an injector, and has {@code assemble} take what it needs from it. If the mode refuses its options or its content
     * meanwhile, that exception is thrown without Guice's wrapping.
     */
    public static <T> T wire(
            Module mode, Options options, Content content, Profile profile, Function<ModeInjector, T> assemble) {
        Module inputs = binder -> {
            binder.bind(Options.class).toInstance(options);
            binder.bind(Content.class).toInstance(content);
            binder.bind(Profile.class).toInstance(profile);
        };
        try {
            return assemble.apply(new ModeInjector(Guice.createInjector(inputs, mode)));
        } catch (CreationException e) {
            throw refusalIn(e.getErrorMessages()).orElseThrow(() -> e);
        } catch (ProvisionException e) {
            throw refusalIn(e.getErrorMessages()).orElseThrow(() -> e);
        }
    }

    private static Optional<RuntimeException> refusalIn(Collection<Message> errors) {
        return errors.stream()
                .map(Message::getCause)
                .filter(cause -> cause instanceof OptionException || cause instanceof FlawException)
                .map(RuntimeException.class::cast)
                .findFirst();
    }

    public Rules rules() {
        return injector.getInstance(Rules.class);
    }

    public DiceSource dice() {
        return bound(Key.get(DiceSource.class)).orElseGet(DiceSource::standard);
    }

    /** The bots that the mode binds all at once. */
    Bots listedBots() {
        return bound(Key.get(Bots.class)).orElseGet(Bots::onlyRandom);
    }

    /** The bots that the mode and its extensions bind one at a time, not built yet. */
    Map<String, Provider<Bot>> boundBots() {
        return bound(BOUND_BOTS).orElse(Map.of());
    }

    private <T> Optional<T> bound(Key<T> key) {
        return Optional.ofNullable(injector.getExistingBinding(key))
                .map(binding -> binding.getProvider().get());
    }
}
