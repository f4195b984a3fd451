package dev.stoa.rpg.adventure;

import dev.stoa.api.value.Size;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.party.Purses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Those who share the party: whose each hero is, who leads, who is to move, and what each may spend. Seats count from 0. With one player,
 * everything is seat 0's and nothing here is saved.
 */
public final class Players {
    public static final List<String> SEATS = List.of("first", "second", "third");

    private final AdventureView game;
    private final int count;

    /** The seats that get a turn on the map before the leader goes on. */
    private final List<Integer> waiting = new ArrayList<>();

    private final PurseShares shares;
    private final Consent consent = new Consent();

    /** The players in a snapshot. */
    public record Saved(
            @Size(max = 2) List<Integer> waiting,
            List<Long> spent,
            Optional<Consent.Request> request,
            List<String> refused) {}

    Players(AdventureView game, int count) {
        this.game = game;
        this.count = count;
        this.shares = new PurseShares(game, count);
    }

    public int count() {
        return count;
    }

    /** Such as {@code Second}. */
    public static String name(int seat) {
        return Character.toUpperCase(SEATS.get(seat).charAt(0))
                + SEATS.get(seat).substring(1);
    }

    /** Whose the hero in a place of the party is. The heroes are dealt round, so of two players the first may have two. */
    public int seatAt(int place) {
        return place % count;
    }

    public int seatOf(HeroView hero) {
        return seatAt(game.heroes().indexOf(hero));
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
                    case PARTY_SELECTION -> seatAt(game.heroes().size());
                    case FIGHT -> seatOf(game.fight().hero());
                    case PERK_CHOICE -> seatOf(game.promoted());
                    case ERRANDS -> waiting.get(0);
                    case MAP, EVENT, RELIC_CHOICE, VOTE, VICTORY, DEFEAT -> leader();
                };
    }

    public int toMove() {
        return isVoting() ? consent.request().orElseThrow().voters().get(0) : acting();
    }

    boolean isVoting() {
        return consent.request().isPresent();
    }

    Consent consent() {
        return consent;
    }

    /** Gives a seat a turn on the map, before the leader goes on. */
    void call(int seat) {
        waiting.add(seat);
    }

    boolean isAnyoneCalled() {
        return !waiting.isEmpty();
    }

    void endCalledTurn() {
        waiting.remove(0);
    }

    /** What a seat may spend at a market without asking. */
    public long allowance(int seat) {
        return sharePurse() ? shares.of(seat) : Long.MAX_VALUE;
    }

    /** Whether there are several players and one purse. */
    public boolean sharePurse() {
        return count > 1 && game.purses() == Purses.SHARED;
    }

    /** What a seat has spent beyond its share, and not yet paid back. */
    public long debt(int seat) {
        return shares.debt(seat);
    }

    /** The gold that the request being voted on would take from the others. */
    public long requestedGold() {
        return consent.request().orElseThrow().gold();
    }

    /** Takes a purchase off the share of the seat that is acting. */
    void charge(int gold) {
        shares.charge(acting(), gold);
    }

    /** A purchase, which needs consent if it costs more than the buyer's share. */
    Command buying(Command command, int price) {
        long allowance = allowance(acting());
        return price <= allowance
                ? command
                : consent.neededFor(
                        command,
                        acting(),
                        others(acting()),
                        price - allowance,
                        "That is " + (price - allowance) + " gold more than your share.");
    }

    /** What the leader buys for all, which needs consent if it takes more than one player's part of the party's gold. */
    public Command costing(Command command, int price) {
        return count == 1 || (long) price * count <= game.money()
                ? command
                : consent.neededFor(
                        command,
                        acting(),
                        others(acting()),
                        price,
                        "That could take " + price + " of the party's " + game.money() + " gold.");
    }

    /** Nothing for one player. */
    Optional<Saved> save() {
        return count == 1
                ? Optional.empty()
                : Optional.of(new Saved(List.copyOf(waiting), shares.save(), consent.request(), consent.refused()));
    }

    void restore(Saved saved) {
        Stream<Integer> voters = saved.request().stream().flatMap(request -> request.voters().stream());
        if (saved.spent().size() != count
                || Stream.concat(saved.waiting().stream(), voters).anyMatch(seat -> seat < 0 || seat >= count)) {
            throw new IllegalArgumentException("The saved players do not fit the game.");
        }
        waiting.addAll(saved.waiting());
        shares.restore(saved.spent());
        consent.restore(saved.request(), saved.refused());
    }
}
