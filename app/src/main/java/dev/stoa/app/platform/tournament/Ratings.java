package dev.stoa.app.platform.tournament;

import dev.stoa.app.platform.simulation.ResultTally;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits Elo ratings to all the meetings at once, by the Bradley-Terry model: 400 points more are odds of ten to one, and the mean is 1500.
 *
 * <p>The model takes each meeting for a toss of its own. Those of one group share an opening or a deal, and ties vary less than tosses do. So
 * the intervals are scaled by how much whole groups did vary, against how much the model expects.
 */
public final class Ratings {
    private static final double MEAN = 1500;
    private static final double POINTS_A_LOGIT = 400 / Math.log(10);

    /** Each bot is given this much of a tie with an average one, so that a perfect record has a finite rating. */
    private static final double PRIOR_MEETINGS = 0.5;

    /** A few groups tell little of how they vary, so the model's own expectation counts as so many. */
    private static final double PRIOR_GROUPS = 4;

    private static final int MOST_STEPS = 200;
    private static final double SETTLED = 1e-9;

    private final int bots;
    private final double[][] meetings;
    private final double[][] points;
    private final List<List<Comparison>> groups = new ArrayList<>();
    private int tableSize = 2;

    /** Two bots at one table, and what the first got: 1 if it came out ahead, and a half for a tie. */
    record Comparison(int first, int second, double points) {}

    /** A rating, and its 95% interval. */
    public record Rating(long value, long low, long high) {}

    Ratings(int bots) {
        this.bots = bots;
        this.meetings = new double[bots][bots];
        this.points = new double[bots][bots];
    }

    /** Adds meetings that may depend on each other, and on no others. They are from tables of so many results. */
    void add(List<Comparison> group, int atATable) {
        tableSize = Math.max(tableSize, atATable);
        groups.add(group);
        for (Comparison each : group) {
            meetings[each.first()][each.second()]++;
            meetings[each.second()][each.first()]++;
            points[each.first()][each.second()] += each.points();
            points[each.second()][each.first()] += 1 - each.points();
        }
    }

    OptionalDouble share(int bot, int other) {
        return meetings[bot][other] == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(points[bot][other] / meetings[bot][other]);
    }

    List<Rating> fit() {
        double[] strength = likeliest();
        double[][] covariance = Matrices.centred(Matrices.inverse(information(strength)));
        double scale = varianceScale(strength, covariance);
        double quantile = studentQuantile(PRIOR_GROUPS + Math.max(0, groups.size() - fittedGroups()));
        double mean = DoubleStream.of(strength).average().orElseThrow();
        return IntStream.range(0, bots)
                .mapToObj(bot -> {
                    double value = MEAN + POINTS_A_LOGIT * (strength[bot] - mean);
                    double reach = quantile * POINTS_A_LOGIT * Math.sqrt(scale * covariance[bot][bot]);
                    return new Rating(Math.round(value), Math.round(value - reach), Math.round(value + reach));
                })
                .toList();
    }

    /** Newton's method, with no step longer than 1. */
    private double[] likeliest() {
        double[] strength = new double[bots];
        double longest = 1;
        for (int steps = 0; steps < MOST_STEPS && longest > SETTLED; steps++) {
            double[] surprise = new double[bots];
            for (int bot = 0; bot < bots; bot++) {
                surprise[bot] = PRIOR_MEETINGS * (0.5 - expected(strength[bot], 0));
                for (int other = 0; other < bots; other++) {
                    surprise[bot] +=
                            points[bot][other] - meetings[bot][other] * expected(strength[bot], strength[other]);
                }
            }
            double[] step = Matrices.times(Matrices.inverse(information(strength)), surprise);
            longest = DoubleStream.of(step).map(Math::abs).max().orElseThrow();
            for (int bot = 0; bot < bots; bot++) {
                strength[bot] += step[bot] / Math.max(1, longest);
            }
        }
        return strength;
    }

    private double[][] information(double[] strength) {
        double[][] information = new double[bots][bots];
        for (int bot = 0; bot < bots; bot++) {
            information[bot][bot] = PRIOR_MEETINGS * variance(strength[bot], 0);
            for (int other = 0; other < bots; other++) {
                double weight = meetings[bot][other] * variance(strength[bot], strength[other]);
                information[bot][bot] += weight;
                information[bot][other] -= weight;
            }
        }
        return information;
    }

    /** Sums how far each group pulls the ratings, squared, and divides that by what the model gives. Survey statistics calls this the design effect. */
    private double varianceScale(double[] strength, double[][] covariance) {
        double pulled = 0;
        double informative = 0;
        for (List<Comparison> group : groups) {
            double[] pull = new double[bots];
            for (Comparison each : group) {
                double surprise = each.points() - expected(strength[each.first()], strength[each.second()]);
                for (int bot = 0; bot < bots; bot++) {
                    pull[bot] += surprise * (covariance[bot][each.first()] - covariance[bot][each.second()]);
                }
                informative += 4 * variance(strength[each.first()], strength[each.second()]) / group.size();
            }
            pulled += DoubleStream.of(pull).map(part -> part * part).sum();
        }
        double observed = pulled
                / IntStream.range(0, bots)
                        .mapToDouble(bot -> covariance[bot][bot])
                        .sum()
                * fittingCorrection();
        return (informative * observed + PRIOR_GROUPS * priorScale()) / (informative + PRIOR_GROUPS);
    }

    /** The ratings were fitted to these very groups, which therefore look tamer than new ones would. */
    private double fittingCorrection() {
        return groups.size() / Math.max(1, groups.size() - fittedGroups());
    }

    /** The degrees of freedom that fitting the ratings uses up. */
    private double fittedGroups() {
        return (bots - 1) / Math.max(1, botsInAGroup() - 1);
    }

    /** The 97.5% point of Student's t distribution, by the first terms of its Cornish-Fisher expansion. From 4 degrees of freedom it is right to 2%. */
    private static double studentQuantile(double degrees) {
        double z = ResultTally.Z;
        return z
                + (z * z * z + z) / (4 * degrees)
                + (5 * z * z * z * z * z + 16 * z * z * z + 3 * z) / (96 * degrees * degrees);
    }

    /** Where each bot has one result that is compared with those of many others, as in a game for one, their meetings are worth about a third. */
    private double priorScale() {
        return (tableSize + 1) / 3.0;
    }

    private double botsInAGroup() {
        return groups.stream()
                .mapToLong(group -> group.stream()
                        .flatMap(each -> Stream.of(each.first(), each.second()))
                        .distinct()
                        .count())
                .average()
                .orElse(2);
    }

    private static double expected(double own, double other) {
        return 1 / (1 + StrictMath.exp(other - own));
    }

    private static double variance(double own, double other) {
        return expected(own, other) * expected(other, own);
    }
}
