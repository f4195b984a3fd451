package dev.stoa.api.internal.wiring;

import com.google.inject.Provider;
import com.google.inject.ProvisionException;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Rules;
import dev.stoa.api.internal.bot.FairBot;
import dev.stoa.api.internal.bot.MctsBot;
import dev.stoa.api.internal.bot.SearchBot;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * The bots of a wired mode: its own first, then {@code mcts}, those of its extensions, and unless one of those has the name, {@code search} and the bots that the mode has added later. In a mode with secrets, each
 * is wrapped so that it never sees the real game.
 */
public final class BotCatalog {
    private final ModeInfo info;
    private final Rules rules;
    private final int seats;
    private final Bots bots;
    /** Why an extension's bot could not be built with these options. Only a game that seats it fails. */
    private final Map<String, ProvisionException> unbuilt = new HashMap<>();

    /** {@code added} has the names of the extensions' bots. */
    public BotCatalog(ModeInfo info, Rules rules, int seats, ModeInjector injector, Set<String> added) {
        this.info = info;
        this.rules = rules;
        this.seats = seats;
        Map<String, Provider<Bot>> bound = injector.boundBots();
        Bots listed = injector.listedBots();
        Bots all = Bots.onlyRandom();
        for (Map.Entry<String, Provider<Bot>> bot : bound.entrySet()) {
            all = added.contains(bot.getKey())
                    ? all
                    : all.and(bot.getKey(), fair(bot.getValue().get()));
        }
        for (String name : listed.names()) {
            all = name.equals(Bots.RANDOM)
                    ? all
                    : all.and(name, fair(listed.named(name).orElseThrow()));
        }
        if (info.has(Feature.PAYOFFS) && all.named(Bots.MCTS).isEmpty()) {
            all = all.and(Bots.MCTS, new MctsBot(rules, MctsBot.USUAL_PLAYOUTS));
        }
        String defaultBot = all.names().get(0);
        for (String name : added) {
            all = all.and(name, fair(build(name, Objects.requireNonNull(bound.get(name)))));
        }
        if (info.has(Feature.PAYOFFS) && all.named(Bots.SEARCH).isEmpty()) {
            all = all.and(Bots.SEARCH, search(OptionalInt.empty()));
        }
        for (Map.Entry<String, Bot> bot : listed.later().entrySet()) {
            all = all.named(bot.getKey()).isPresent() ? all : all.and(bot.getKey(), fair(bot.getValue()));
        }
        this.bots = all.withDefault(defaultBot);
    }

    private Bot search(OptionalInt playouts) {
        return new SearchBot(rules, seats, info.has(Feature.SECRETS), playouts);
    }

    private Bot build(String name, Provider<Bot> added) {
        try {
            return added.get();
        } catch (ProvisionException e) {
            unbuilt.put(name, e);
            return (game, own) -> {
                throw e;
            };
        }
    }

    private Bot fair(Bot bot) {
        return info.has(Feature.SECRETS) ? new FairBot(bot, rules) : bot;
    }

    public Bots all() {
        return bots;
    }

    /** Finds one of {@link #all}, or makes a search bot for a name such as {@code mcts:50}. */
    public Bot named(String name) {
        ProvisionException failure = unbuilt.get(name);
        if (failure != null) {
            throw failure;
        }
        Optional<Bot> named = bots.named(name);
        String[] kindAndLevel = name.split(":", 2);
        if (named.isEmpty()
                && info.has(Feature.PAYOFFS)
                && kindAndLevel.length == 2
                && List.of(Bots.MCTS, Bots.SEARCH).contains(kindAndLevel[0])) {
            int playouts = MctsBot.playoutsOf(kindAndLevel[0], kindAndLevel[1]);
            return kindAndLevel[0].equals(Bots.MCTS) ? new MctsBot(rules, playouts) : search(OptionalInt.of(playouts));
        }
        return named.orElseThrow(() -> new OptionException(
                "The mode '" + info.id() + "' has no bot '" + name + "'" + Spelling.hint(name, bots.names())));
    }
}
