package dev.stoa.app.platform.tournament;

import java.util.List;

/**
 * One game of a tournament.
 *
 * @param group the same number for the games that are judged together: the orders of one table on one seed, or in a game for one, all on one seed
 * @param round from 0; the game's seed is so many after the tournament's first
 * @param bots the bot in each seat
 */
public record Fixture(int number, int group, int round, List<String> bots) {}
