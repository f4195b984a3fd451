package dev.stoa.app.platform.tournament;

import dev.stoa.api.game.Outcome;
import dev.stoa.app.platform.simulation.SeatTally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a tournament's games have come to. Whoever alone has the most at a table wins, several that share it draw, and a forfeit is a loss. */
public final class Standings {
    private final List<String> bots;
    private final List<SeatTally> tallies;
    private final Ratings ratings;

    /** The games of the group that is still coming in. */
    private final List<PlayedGame> group = new ArrayList<>();

    private long games;
    private boolean hasPayoffs;

    /** A bot's line in the standings. Bots with the same rating share a rank. */
    public record Row(int rank, String bot, Ratings.Rating rating, SeatTally tally) {}

    /** A bot at a table. */
    private record Entry(int bot, long payoff, boolean forfeited) {
        private static final Comparator<Entry> BY_RESULT = Comparator.comparing((Entry entry) -> !entry.forfeited)
                .thenComparingLong(entry -> entry.forfeited ? 0 : entry.payoff);
    }

    Standings(List<String> bots) {
        this.bots = bots;
        this.tallies = Stream.generate(SeatTally::new).limit(bots.size()).toList();
        this.ratings = new Ratings(bots.size());
    }

    void add(PlayedGame game) {
        if (!group.isEmpty() && group.get(0).fixture().group() != game.fixture().group()) {
            countGroup();
        }
        group.add(game);
    }

    /** In a tournament that was stopped, the last group may lack some of its orders, and is left out. */
    void finish(boolean whole) {
        if (whole) {
            countGroup();
        }
    }

    private void countGroup() {
        List<List<Entry>> tables = group.stream()
                .filter(game -> game.modeFailure().isEmpty())
                .map(this::entriesOf)
                .toList();
        games += tables.size();
        if (!tables.isEmpty() && tables.get(0).size() == 1) {
            tables = List.of(tables.stream()
                    .flatMap(List::stream)
                    .toList()); // In a game for one, all who played a seed are one table.
        }
        List<Ratings.Comparison> comparisons = new ArrayList<>();
        tables.forEach(table -> count(table, comparisons));
        ratings.add(comparisons, tables.stream().mapToInt(List::size).max().orElse(0));
        group.clear();
    }

    private List<Entry> entriesOf(PlayedGame game) {
        return IntStream.range(0, game.payoffs().size())
                .mapToObj(seat -> new Entry(
                        bots.indexOf(game.fixture().bots().get(seat)),
                        game.payoffs().get(seat),
                        game.hasForfeited(seat)))
                .toList();
    }

    private void count(List<Entry> table, List<Ratings.Comparison> comparisons) {
        for (int seat = 0; seat < table.size(); seat++) {
            Entry own = table.get(seat);
            int worst = own.forfeited() ? -1 : 1;
            for (int other = 0; other < table.size(); other++) {
                int sign = other == seat ? 1 : Integer.signum(Entry.BY_RESULT.compare(own, table.get(other)));
                worst = Math.min(worst, sign);
                if (other > seat && own.bot() != table.get(other).bot()) {
                    comparisons.add(
                            new Ratings.Comparison(own.bot(), table.get(other).bot(), (sign + 1) / 2.0));
                }
            }
            tally(own, worst);
        }
    }

    private void tally(Entry entry, int sign) {
        SeatTally tally = tallies.get(entry.bot());
        tally.addResult(sign);
        if (entry.forfeited()) {
            tally.addFailure();
        } else if (entry.payoff() != Outcome.NO_SCORE) {
            tally.addPayoff(entry.payoff());
            hasPayoffs = true;
        }
    }

    /** The games that count. */
    public long games() {
        return games;
    }

    /** Whether any game has ended with payoffs or scores. */
    public boolean hasPayoffs() {
        return hasPayoffs;
    }

    /** The best first. */
    public List<Row> rows() {
        List<Ratings.Rating> fitted = ratings.fit();
        return IntStream.range(0, bots.size())
                .mapToObj(bot -> new Row(
                        1
                                + (int) fitted.stream()
                                        .filter(other ->
                                                other.value() > fitted.get(bot).value())
                                        .count(),
                        bots.get(bot),
                        fitted.get(bot),
                        tallies.get(bot)))
                .sorted(Comparator.comparingInt(Row::rank))
                .toList();
    }

    /** The share of its meetings with another in which a bot came out ahead, with a tie as half; nothing if they never met. */
    public OptionalDouble shareAgainst(String bot, String other) {
        return ratings.share(bots.indexOf(bot), bots.indexOf(other));
    }
}
