package dev.stoa.app.server.lobby;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.option.Options;
import dev.stoa.api.option.ValueLabel;
import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.app.platform.game.PlayerOptions;
import dev.stoa.app.server.guard.GameLimits;
import dev.stoa.data.server.MatchRoster;
import dev.stoa.data.text.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a player of a server can put in a seat: themselves, anyone, a bot or another player. To the game, every player is a person. */
record SeatChoices(ServerParts server, String me, LobbyEvents events) {
    private static final int MOST_TRIED_VALUES = 16;

    /** Returns the other player whom a seat's choice names, if it names one. */
    private Optional<String> otherPlayer(String choice) {
        return server.accounts().playerNamed(choice).filter(name -> !name.equals(me));
    }

    boolean isShared(NewGame game) {
        return game.players().values().stream()
                .anyMatch(choice ->
                        choice.equals(SeatHolder.ANYONE) || otherPlayer(choice).isPresent());
    }

    /** Returns the game as its mode is to see it. */
    NewGame forMode(NewGame game) {
        Map<String, String> players = new LinkedHashMap<>(game.players());
        players.replaceAll((seat, choice) -> choice.equals(SeatHolder.ANYONE)
                        || server.accounts().playerNamed(choice).isPresent()
                ? Seat.HUMAN
                : choice);
        return new NewGame(game.modeId(), game.settings(), game.seed(), players);
    }

    /** A misspelt name would otherwise be refused as a bot that the mode lacks. */
    void requireKnown(NewGame game, List<String> bots) {
        for (String choice : forMode(game).players().values()) {
            if (!choice.equals(Seat.HUMAN) && !bots.contains(choice) && !choice.contains(":")) {
                throw new OptionException("No player and no bot is named " + Problem.quote(choice)
                        + ". A seat takes 'human' for yourself, 'open' for anyone,"
                        + " the name of a player who has logged in before, or a bot: " + String.join(", ", bots) + ".");
            }
        }
    }

    MatchRoster rosterOf(NewGame game, List<Seat> seats) {
        return new MatchRoster(
                me,
                seats.stream()
                        .map(seat -> holderOf(seat, game.players().getOrDefault(seat.name(), seat.player())))
                        .toList(),
                List.of());
    }

    private SeatHolder holderOf(Seat seat, String choice) {
        if (!seat.isHuman()) {
            return new SeatHolder(seat.name(), SeatHolder.Kind.BOT, seat.player());
        }
        if (choice.equals(SeatHolder.ANYONE)) {
            return new SeatHolder(seat.name(), SeatHolder.Kind.OPEN, "");
        }
        return otherPlayer(choice)
                .map(name -> new SeatHolder(seat.name(), SeatHolder.Kind.RESERVED, name))
                .orElse(new SeatHolder(seat.name(), SeatHolder.Kind.PLAYER, me));
    }

    /** Adds the server's choices to a seat's field of the setup screen. Players who are online come before the bots, and the others last. */
    Option widened(Option seat) {
        Map<String, ValueLabel> labels = new LinkedHashMap<>();
        labels.put(Seat.HUMAN, new ValueLabel("You", "You play this seat."));
        labels.put(SeatHolder.ANYONE, new ValueLabel("Anyone", "The first player who joins from the lobby gets it."));
        addPlayers(labels, events.online(), " (online)");
        seat.values().stream()
                .filter(new GameLimits(server.guards().limits())::allowsPlayer)
                .forEach(bot -> labels.putIfAbsent(bot, new ValueLabel(bot + " (bot)", "A bot plays this seat.")));
        addPlayers(labels, server.accounts().all(), "");
        return Option.choice(seat.name(), "Who takes this seat.", seat.defaultValue(), List.copyOf(labels.keySet()))
                .withLabels(labels);
    }

    private void addPlayers(Map<String, ValueLabel> labels, List<String> names, String note) {
        names.stream()
                .flatMap(name -> otherPlayer(name).stream())
                .forEach(name -> labels.putIfAbsent(
                        name,
                        new ValueLabel(name + note, "The seat is kept for " + name + ", who finds it in the lobby.")));
    }

    /** Finds settings with which a mode has several seats: those that a person gets, or the same with one option changed. */
    static Optional<NewGame> gameForSeveral(GameMode mode, List<Option> options) {
        Map<String, String> usual = PlayerOptions.recommended(options, Set.of());
        Stream<Map<String, String>> changes =
                options.stream().flatMap(option -> valuesToTry(option).map(value -> Map.of(option.name(), value)));
        return Stream.concat(Stream.of(Map.<String, String>of()), changes)
                .flatMap(change -> {
                    List<String> seats = ModeGuard.call(
                            mode,
                            () -> mode.seats(
                                    Options.defaults(options).with(usual).with(change)));
                    Map<String, String> open =
                            seats.stream().skip(1).collect(Collectors.toMap(seat -> seat, seat -> SeatHolder.ANYONE));
                    return open.isEmpty()
                            ? Stream.empty()
                            : Stream.of(new NewGame(mode.info().id(), change, OptionalLong.empty(), open));
                })
                .findFirst();
    }

    private static Stream<String> valuesToTry(Option option) {
        return (option.kind() == Option.Kind.NUMBER
                        ? IntStream.rangeClosed(option.min(), option.max()).mapToObj(Integer::toString)
                        : option.values().stream())
                .limit(MOST_TRIED_VALUES);
    }
}
