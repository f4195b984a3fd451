package dev.stoa.ui.controller;

import dev.stoa.api.game.NextGame;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.ui.text.NumberText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A finished game, and the ways to play on. */
public record GameResult(
        String modeId,
        Outcome outcome,
        Map<String, Long> metrics,
        long seed,
        boolean recording,
        List<String> scoreLines,
        List<Rematch> rematches,
        boolean undoable) {
    public static final String UNDO = "Undo the move";

    /** A way to play again. */
    public record Rematch(char key, String label, Function<PlayerHost, MatchSession> open) {}

    static GameResult of(MatchSession session, Outcome outcome, boolean undoable) {
        List<Rematch> rematches = new ArrayList<>();
        long seed = session.seed();
        session.rematch()
                .ifPresent(game -> rematches.addAll(
                        outcome.nextGames().isEmpty() ? again(game, seed) : offered(game, outcome.nextGames())));

        Optional<MatchListing> shared =
                session.room().map(room -> room.view().match()).filter(MatchListing::shared);
        shared.filter(any -> !session.ownSeats().isEmpty())
                .ifPresent(match -> rematches.add(new Rematch(
                        'n', "Play again", host -> host.lobby().orElseThrow().playAgain(match.id()))));
        List<String> lines = new ArrayList<>(
                shared.flatMap(match -> winner(match, outcome)).stream().toList());
        lines.addAll(scoreLines(session, outcome));
        if (session.hinted()) {
            lines.add("Played with the help of hints.");
        }
        return new GameResult(
                session.mode().id(),
                outcome,
                session.metrics(),
                seed,
                session.isRecording(),
                lines,
                rematches,
                undoable);
    }

    /** A mode knows only its seats, so this names the player. */
    private static Optional<String> winner(MatchListing match, Outcome outcome) {
        List<Long> payoffs = outcome.payoffs();
        return payoffs.stream()
                .max(Comparator.naturalOrder())
                .filter(best -> Collections.frequency(payoffs, best) == 1
                        && payoffs.size() == match.seats().size())
                .map(best -> "The winner is "
                        + match.seats().get(payoffs.indexOf(best)).describe() + ".");
    }

    private static List<Rematch> again(NewGame game, long seed) {
        return List.of(
                new Rematch('s', "Same seed again", host -> host.start(game.withSeed(OptionalLong.of(seed)))),
                new Rematch('n', "New seed", host -> host.start(game.withSeed(OptionalLong.empty()))));
    }

    /** The first nine have digits for keys. */
    private static List<Rematch> offered(NewGame ended, List<NextGame> games) {
        List<Rematch> rematches = new ArrayList<>();
        for (NextGame next : games) {
            Map<String, String> settings = new LinkedHashMap<>(ended.settings());
            settings.putAll(next.settings());
            NewGame game = new NewGame(ended.modeId(), settings, OptionalLong.empty(), ended.players());
            rematches.add(new Rematch(
                    rematches.size() < 9 ? (char) ('1' + rematches.size()) : ' ',
                    next.label(),
                    host -> host.start(game)));
        }
        return rematches;
    }

    private static List<String> scoreLines(MatchSession session, Outcome outcome) {
        List<Seat> seats = session.seats();
        return IntStream.range(0, Math.min(seats.size(), outcome.scores().size()))
                .filter(seat -> seats.get(seat).isHuman())
                .mapToObj(seat -> {
                    String name = seats.get(seat).name();
                    return "Score " + NumberText.count(outcome.scores().get(seat))
                            + (seats.size() > 1 ? " for " + name : "")
                            + session.highScores().stream()
                                    .filter(high -> high.seatName().equals(name))
                                    .map(high -> high.rank() == 1
                                            ? ": your best"
                                            : ": place " + high.rank() + " of your best")
                                    .findFirst()
                                    .orElse("");
                })
                .toList();
    }

    /** Each metric with its name, such as {@code rounds 20}. */
    public List<String> figures(UnaryOperator<String> naming) {
        return metrics.entrySet().stream()
                .map(metric -> naming.apply(metric.getKey()) + " " + NumberText.count(metric.getValue()))
                .toList();
    }
}
