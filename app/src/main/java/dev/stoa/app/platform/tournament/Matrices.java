package dev.stoa.app.platform.tournament;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The little linear algebra that {@link Ratings} needs, on symmetric positive definite matrices. */
final class Matrices {
    private Matrices() {}

    /** Gauss-Jordan elimination, which needs no pivoting for such a matrix. */
    static double[][] inverse(double[][] matrix) {
        int size = matrix.length;
        double[][] inverse = Stream.of(matrix).map(double[]::clone).toArray(double[][]::new);
        for (int pivot = 0; pivot < size; pivot++) {
            double divisor = inverse[pivot][pivot];
            inverse[pivot][pivot] = 1;
            for (int column = 0; column < size; column++) {
                inverse[pivot][column] /= divisor;
            }
            for (int row = 0; row < size; row++) {
                if (row != pivot) {
                    double factor = inverse[row][pivot];
                    inverse[row][pivot] = 0;
                    for (int column = 0; column < size; column++) {
                        inverse[row][column] -= factor * inverse[pivot][column];
                    }
                }
            }
        }
        return inverse;
    }

    static double[] times(double[][] matrix, double[] vector) {
        return Stream.of(matrix)
                .mapToDouble(row -> IntStream.range(0, row.length)
                        .mapToDouble(column -> row[column] * vector[column])
                        .sum())
                .toArray();
    }

    /** Turns the covariance of some values into that of their differences from their mean. */
    static double[][] centred(double[][] covariance) {
        double[] means = Stream.of(covariance)
                .mapToDouble(row -> DoubleStream.of(row).average().orElseThrow())
                .toArray();
        double mean = DoubleStream.of(means).average().orElseThrow();
        return IntStream.range(0, means.length)
                .mapToObj(row -> IntStream.range(0, means.length)
                        .mapToDouble(column -> covariance[row][column] - means[row] - means[column] + mean)
                        .toArray())
                .toArray(double[][]::new);
    }
}
