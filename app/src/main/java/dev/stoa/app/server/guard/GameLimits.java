package dev.stoa.app.server.guard;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.option.Options;
import dev.stoa.data.server.ServerLimits;
import dev.stoa.data.text.Problem;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses a game that is fine on one's own machine but too costly on a shared one. It knows no mode: it bounds every number and every bot's level. */
public record GameLimits(ServerLimits limits) {
    private static final int LONGEST_TEXT = 200;
    private static final Pattern BOT_LEVEL = Pattern.compile("[^:]*:0*([0-9]+)");

    /** Throws an {@link OptionException} if a setting or a bot is beyond the limits. {@code options} are the mode's own. */
    public void check(NewGame game, List<Option> options) {
        Options chosen = Options.defaults(options).with(game.settings());
        for (String name : game.settings().keySet()) {
            Option option = chosen.option(name);
            if (option.kind() == Option.Kind.NUMBER && chosen.number(name) > largest(option)) {
                throw new OptionException("On this server the option '" + name + "' can be " + largest(option)
                        + " at the most, not " + chosen.number(name) + ".");
            }
            if (chosen.text(name).length() > LONGEST_TEXT) {
                throw new OptionException("On this server the option '" + name + "' can have " + LONGEST_TEXT
                        + " characters at the most.");
            }
        }
        game.players().values().stream()
                .filter(player -> !allowsPlayer(player))
                .findFirst()
                .ifPresent(bot -> {
                    throw new OptionException("On this server a bot's level can be " + limits.botPlayouts()
                            + " at the most, so " + Problem.quote(bot) + " cannot play.");
                });
    }

    public boolean allowsPlayer(String player) {
        Matcher level = BOT_LEVEL.matcher(player);
        return !level.matches()
                || new BigInteger(level.group(1)).compareTo(BigInteger.valueOf(limits.botPlayouts())) <= 0;
    }

    /** Returns an option as the setup screen is to offer it. */
    public Option narrowed(Option option) {
        int largest = option.kind() == Option.Kind.NUMBER ? largest(option) : 0;
        if (option.max() <= largest) {
            return option;
        }
        Option narrow = Option.number(
                        option.name(),
                        option.description(),
                        Integer.parseInt(option.defaultValue()),
                        option.min(),
                        largest)
                .suggesting(option.values().stream()
                        .filter(value -> Long.parseLong(option.check(value)) <= largest)
                        .toList())
                .recommending(option.recommendedValue())
                .withLabels(option.labels())
                .onlyWhen(option::appliesTo);
        return option.isAddedLater() ? narrow.addedLater() : narrow;
    }

    /** What a mode itself proposes is always allowed. */
    private int largest(Option number) {
        return Math.max(
                limits.largestOption(),
                Math.max(
                        Integer.parseInt(number.defaultValue()),
                        Integer.parseInt(number.check(number.recommendedValue()))));
    }
}
