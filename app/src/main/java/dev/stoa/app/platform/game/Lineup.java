package dev.stoa.app.platform.game;

import dev.stoa.api.game.Bot;
import dev.stoa.api.host.Seat;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.text.Spelling;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who sits in each seat of a game. Immutable. */
public final class Lineup {
    private final List<Seat> seats;
    private final List<Optional<InProcessBot>> bots;
    private final Map<Integer, ExternalBot> externalBots;
    private final int opening;
    private final GameMode gameMode;
    private final boolean secrets;

    private Lineup(
            ConfiguredMode configured,
            Map<String, String> named,
            Function<String, String> others,
            boolean allowsPeople,
            int opening) {
        WiredMode mode = configured.wired();
        named.keySet().forEach(name -> requireSeat(mode, name));
        this.seats = mode.seats().stream()
                .map(name -> new Seat(name, named.containsKey(name) ? named.get(name) : others.apply(name)))
                .toList();
        this.bots = seats.stream()
                .map(seat -> (allowsPeople && seat.isHuman())
                                || configured.externalBots().containsKey(seat.player())
                        ? Optional.<InProcessBot>empty()
                        : Optional.of(inProcess(configured, seat.player())))
                .toList();

        this.externalBots = new HashMap<>();

        for (int seat = 0; seat < seats.size(); seat++) {
            String player = seats.get(seat).player();
            if (configured.externalBots().containsKey(player)) {
                externalBots.put(seat, configured.externalBots().get(player));
            }
        }
        this.opening = opening;
        this.gameMode = configured.mode();
        this.secrets = mode.info().has(Feature.SECRETS);
    }

    /** Of the seats that are not named, the first seat has a person and the rest the default bot. */
    public static Lineup forPlay(ConfiguredMode configured, Map<String, String> named) {
        String first = configured.wired().seats().get(0);
        return new Lineup(
                configured, named, seat -> seat.equals(first) ? Seat.HUMAN : configured.defaultBot(), true, 0);
    }

    /** One bot takes every seat that is not named. */
    public static Lineup ofBots(ConfiguredMode configured, Map<String, String> named, String bot) {
        return ofBots(configured, named, bot, 0);
    }

    /** The same, where the first {@code opening} moves are made at random, for whichever seat. */
    public static Lineup ofBots(ConfiguredMode configured, Map<String, String> named, String bot, int opening) {
        if (named.containsValue(Seat.HUMAN)) {
            throw new OptionException("Only bots sit here; to take a seat yourself, use 'stoa play'.");
        }
        if (!configured.externalBots().containsKey(bot)) {
            bot(configured, bot);
        }
        return new Lineup(configured, named, seat -> bot, false, opening);
    }

    public static Lineup ofDefaultBots(ConfiguredMode configured) {
        return ofBots(configured, Map.of(), configured.defaultBot());
    }

    private static InProcessBot inProcess(ConfiguredMode configured, String name) {
        Bot bot = bot(configured, name);
        return ExtendedMode.addedBotsOf(configured.mode()).containsKey(name)
                ? new ExtensionBot(name, bot, configured.wired())
                : () -> bot;
    }

    private static Bot bot(ConfiguredMode configured, String name) {
        return ModeGuard.call(configured.mode(), () -> configured.wired().bot(name));
    }

    private static void requireSeat(WiredMode mode, String name) {
        if (!mode.seats().contains(name)) {
            throw new OptionException("The mode '" + mode.info().id() + "' has no seat '" + name + "'"
                    + (mode.options().asMap().isEmpty() ? "" : " with these options")
                    + Spelling.choices(name, mode.seats()));
        }
    }

    public List<Seat> seats() {
        return seats;
    }

    /** The bot in a seat, if it thinks in this process. */
    Optional<InProcessBot> botIn(int seat) {
        return bots.get(seat);
    }

    /** The seats that people take. */
    public List<Integer> people() {
        return IntStream.range(0, bots.size())
                .filter(seat -> bots.get(seat).isEmpty() && !externalBots.containsKey(seat))
                .boxed()
                .toList();
    }

    boolean hasSecrets() {
        return secrets;
    }

    /** The bots from extensions that think in this process. */
    public Stream<ExtensionBot> extensionBots() {
        return bots.stream()
                .flatMap(Optional::stream)
                .filter(ExtensionBot.class::isInstance)
                .map(ExtensionBot.class::cast);
    }

    /** The bots that think in other processes, by seat. */
    public Map<Integer, ExternalBot> externalBots() {
        return externalBots;
    }

    public int opening() {
        return opening;
    }

    GameMode mode() {
        return gameMode;
    }

    /** The player of each seat by its name, as files store them. It is empty for a game of one person. */
    public Map<String, String> players() {
        Map<String, String> players = new LinkedHashMap<>();
        if (seats.size() > 1 || people().isEmpty()) {
            seats.forEach(seat -> players.put(seat.name(), seat.player()));
        }
        return players;
    }
}
