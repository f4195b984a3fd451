package dev.stoa.app.platform.tournament;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.option.OptionException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a tournament's games. They are played round by round, each round on a seed of its own, so any first part of them is a fair sample. */
public final class Schedule {
    public static final int MOST_GAMES = 1_000_000;

    private final List<String> bots;
    private final int seats;
    private final List<Fixture> fixtures = new ArrayList<>();
    private int groups;

    private Schedule(List<String> bots, int seats) {
        this.bots = bots;
        this.seats = seats;
    }

    /** Returns the games in which each two bots meet so many times. With three seats or more, it is about so many. */
    public static List<Fixture> draw(List<String> bots, int seats, long games) {
        long pairs = (long) bots.size() * (bots.size() - 1) / 2;
        if (games * (seats == 1 ? bots.size() : pairs) > MOST_GAMES) {
            throw new OptionException(
                    "A tournament has " + MOST_GAMES + " games at the most; give fewer bots or fewer --games.");
        }
        Schedule schedule = new Schedule(bots, seats);
        switch (seats) {
            case 1 -> schedule.alone((int) games);
            case 2 -> schedule.inPairs((int) games);
            default -> schedule.atTables((int) games, (int) pairs);
        }
        return schedule.fixtures;
    }

    private void alone(int games) {
        for (int round = 0; round < games; round++, groups++) {
            for (String bot : bots) {
                fixtures.add(new Fixture(fixtures.size(), groups, round, List.of(bot)));
            }
        }
    }

    /** An odd number of games leaves a last round in one order, and there each bot begins in about half of its pairings. */
    private void inPairs(int games) {
        for (int round = 0; 2 * round < games; round++) {
            for (int gap = 1; gap < bots.size(); gap++) {
                for (int first = 0; first + gap < bots.size(); first++) {
                    List<String> pair = List.of(bots.get(first), bots.get(first + gap));
                    addOrders(
                            gap % 2 == 1 ? pair : List.of(pair.get(1), pair.get(0)),
                            round,
                            Math.min(2, games - 2 * round));
                }
            }
        }
    }

    /** Each table is played once with each of its bots in each seat, and there are enough tables for all bots to get the same number. */
    private void atTables(int games, int pairs) {
        int different = Math.min(seats, bots.size());
        int perRound = ceilDiv(pairs, different * (different - 1) / 2);
        int even = bots.size()
                / BigInteger.valueOf(bots.size()).gcd(BigInteger.valueOf(seats)).intValue();
        int tables = even * ceilDiv(ceilDiv(games * pairs, seats * different * (different - 1) / 2), even);
        int[] played = new int[bots.size()];
        int[][] met = new int[bots.size()][bots.size()];
        Dice dice = Dice.seeded(0);
        for (int table = 0; table < tables; table++) {
            addOrders(
                    dice.shuffled(nextTable(played, met, dice)).stream()
                            .map(bots::get)
                            .toList(),
                    table / perRound,
                    seats);
        }
    }

    /** Fills each seat with a bot that has played least, and of those, with the one that has met the others least. */
    private List<Integer> nextTable(int[] played, int[][] met, Dice dice) {
        List<Integer> table = new ArrayList<>();
        List<Integer> candidates =
                dice.shuffled(IntStream.range(0, bots.size()).boxed().toList());
        while (table.size() < seats) {
            int next = Collections.min(
                    candidates,
                    Comparator.comparingInt((Integer bot) -> Collections.frequency(table, bot))
                            .thenComparingInt(bot -> played[bot])
                            .thenComparingInt(bot -> table.stream()
                                    .mapToInt(other -> met[bot][other] * met[bot][other])
                                    .sum()));
            for (int other : table) {
                met[next][other]++;
                met[other][next]++;
            }
            played[next]++;
            table.add(next);
        }
        return table;
    }

    private void addOrders(List<String> table, int round, int orders) {
        for (int turned = 0; turned < orders; turned++) {
            List<String> order = new ArrayList<>(table);
            Collections.rotate(order, turned);
            fixtures.add(new Fixture(fixtures.size(), groups, round, List.copyOf(order)));
        }
        groups++;
    }

    private static int ceilDiv(int dividend, int divisor) {
        return -Math.floorDiv(-dividend, divisor);
    }
}
