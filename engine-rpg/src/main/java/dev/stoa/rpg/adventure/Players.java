package dev.stoa.rpg.adventure;

import dev.stoa.api.value.Size;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.party.HeroView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Those who share the party: whose each hero is, who leads, who is to move, and what each may spend. Seats count from 0. With one player,
 * everything is seat 0's and nothing here is saved.
 */
public final class Players {
    public static final List<String> SEATS = List.of("first", "second", "third");

    private final AdventureView game;
    private final int count;

    /** The seats that get a turn on the map before the leader goes on. */
    final List<Integer> waiting = new ArrayList<>();

    /** The ids of the commands that the others have said no to, since the party last moved. */
    final List<String> vetoed = new ArrayList<>();

    @Nullable
    Request request;

    /** What each seat has taken from a shared purse at markets, less what it has put in. */
    private final long[] spent;

    /**
     * A command that waits for the consent of the other players.
     *
     * @param voters the seats that have not answered yet; with none left, it is being carried out
     */
    public record Request(String command, @Size(max = 2) List<Integer> voters) {}

    /** The players in a snapshot. */
    public record Saved(
            @Size(max = 2) List<Integer> waiting, List<Long> spent, Optional<Request> request, List<String> vetoed) {}

    Players(AdventureView game, int count) {
        this.game = game;
        this.count = count;
        this.spent = new long[count];
    }

    public int count() {
        return count;
    }

    /** Such as {@code Second}. */
    public static String name(int seat) {
        return Character.toUpperCase(SEATS.get(seat).charAt(0))
                + SEATS.get(seat).substring(1);
    }

    /** The heroes are dealt round in the order of the party, so of two players the first may have two. */
    public int seatOf(HeroView hero) {
        return game.heroes().indexOf(hero) % count;
    }

    public List<? extends HeroView> heroesOf(int seat) {
        return count == 1
                ? game.heroes()
                : game.heroes().stream().filter(hero -> seatOf(hero) == seat).toList();
    }

    public int leader() {
        return game.statistics().fights() % count;
    }

    /** The other seats, in turn after one. */
    List<Integer> others(int seat) {
        return IntStream.range(1, count).mapToObj(step -> (seat + step) % count).toList();
    }

    /** The seat whose commands the game's own phase has. During a vote, that is the one who asked. */
    public int acting() {
        return count == 1
                ? 0
                : switch (game.phaseBehindVote()) {
                    case PARTY_SELECTION -> game.heroes().size() % count;
                    case FIGHT -> seatOf(game.fight().hero());
                    case PERK_CHOICE -> seatOf(game.promoted());
                    case ERRANDS -> waiting.get(0);
                    case MAP, EVENT, RELIC_CHOICE, VOTE, VICTORY, DEFEAT -> leader();
                };
    }

    public int toMove() {
        return isVoting() ? Objects.requireNonNull(request).voters().get(0) : acting();
    }

    boolean isVoting() {
        return request != null && !request.voters().isEmpty();
    }

    /**
     * What a seat may spend at a market without asking. All that has come into a shared purse is divided by heroes, and each seat's own
     * purchases come off its part. So what one saves stays theirs, and what one was allowed beyond it is paid back first.
     */
    public long allowance(int seat) {
        if (count == 1 || !game.scenario().sharedBag()) {
            return Long.MAX_VALUE;
        }
        long all = IntStream.range(0, count).mapToLong(this::unspent).sum();
        return all == 0 ? 0 : Math.round(Math.floor((double) game.money() * unspent(seat) / all));
    }

    /** It is multiplied by the size of the party, so that nothing is lost to rounding. */
    private long unspent(int seat) {
        long earned = game.money() + LongStream.of(spent).sum();
        return Math.max(
                0, earned * heroesOf(seat).size() - spent[seat] * game.heroes().size());
    }

    /** Books what a seat has spent at a market, or with a negative amount, what it has got for goods. */
    void charge(int seat, long gold) {
        spent[seat] += gold;
    }

    /** A purchase, which needs consent if it costs more than the buyer's share. */
    Command buying(Command command, int price) {
        long allowance = allowance(acting());
        return price <= allowance
                ? command
                : withConsent(command, "That is " + (price - allowance) + " gold more than your share.");
    }

    /** What the leader buys for all, which needs consent if it takes more than one player's part of the party's gold. */
    Command costing(Command command, int price) {
        return count == 1 || (long) price * count <= game.money()
                ? command
                : withConsent(command, "That takes " + price + " of the party's " + game.money() + " gold.");
    }

    private Command withConsent(Command command, String why) {
        if (request != null) {
            return command;
        }
        return Command.of(command.id(), command.label(), (adventure, log) -> {
                    log.say(
                            Style.WARNING,
                            () -> name(acting()) + " asks: " + command.label().get() + "?");
                    request = new Request(command.id(), others(acting()));
                })
                .refusing(() -> vetoed.contains(command.id())
                        ? "the answer was no"
                        : command.refusal().get())
                .asking(() -> why + " Ask the others?");
    }

    /** Nothing for one player. */
    Optional<Saved> save() {
        return count == 1
                ? Optional.empty()
                : Optional.of(new Saved(
                        List.copyOf(waiting),
                        LongStream.of(spent).boxed().toList(),
                        Optional.ofNullable(request),
                        List.copyOf(vetoed)));
    }

    void restore(Saved saved) {
        List<Integer> voters = saved.request().map(Request::voters).orElse(List.of());
        if (saved.spent().size() != count
                || voters.isEmpty() == saved.request().isPresent()
                || Stream.concat(saved.waiting().stream(), voters.stream())
                        .anyMatch(seat -> seat < 0 || seat >= count)) {
            throw new IllegalArgumentException("The saved players do not fit the game.");
        }
        waiting.addAll(saved.waiting());
        vetoed.addAll(saved.vetoed());
        Arrays.setAll(spent, saved.spent()::get);
        request = saved.request().orElse(null);
    }
}
