package dev.stoa.ui.layout;

import java.util.List;

/** Divides cells by weight. */
final class WeightedShares {
    private WeightedShares() {}

    /** Adds spare cells one at a time, each to the weighted part that is furthest below its share. */
    static void handOut(int[] sizes, List<Integer> weights, int spare) {
        for (int left = spare; left > 0; left--) {
            int neediest = -1;
            for (int i = 0; i < sizes.length; i++) {
                if (weights.get(i) > 0
                        && (neediest < 0
                                || (sizes[i] + 1L) * weights.get(neediest) < (sizes[neediest] + 1L) * weights.get(i))) {
                    neediest = i;
                }
            }
            if (neediest < 0) {
                return;
            }
            sizes[neediest]++;
        }
    }
}
