package dev.stoa.ui.layout;

import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.View;
import dev.stoa.ui.text.StyledLine;
import java.util.List;

/** Draws bars. */
public final class MeterLayout {
    private static final int SHORTEST_BAR = 4;
    private static final int BAR = 10;
    /** Below this width a bar is two cells shorter. */
    private static final int NARROW = 28;
    /** From this width on a bar is twice as long. */
    private static final int ROOMY = 70;

    private MeterLayout() {}

    /** A bar that is empty only at 0 and full only at 1. */
    public static StyledLine bar(double fraction, int cells, Style style) {
        int filled = fraction >= 1 ? cells : (int) Math.max(1, Math.min(cells - 1, Math.round(fraction * cells)));
        int shown = fraction > 0 ? filled : 0;
        return StyledLine.of("█".repeat(shown), style).then("░".repeat(cells - shown), Style.MUTED);
    }

    /** A note never shortens the bar, since two bars of different lengths cannot be compared. */
    static StyledLine line(Meter meter, int width) {
        StyledLine label = StyledLine.of(meter.label().isEmpty() ? "" : meter.label() + " ", Style.PLAIN);
        StyledLine figures = StyledLine.of(" " + meter.value() + "/" + meter.max(), Style.PLAIN);
        StyledLine note = StyledLine.of(meter.note());
        StyledLine tail =
                note.width() == 0 ? figures : figures.then("  ", Style.PLAIN).then(note);
        int cells = Math.max(
                SHORTEST_BAR,
                Math.min(
                        width >= ROOMY ? 2 * BAR : width < NARROW ? BAR - 2 : BAR,
                        width - label.width() - figures.width()));
        double fraction = meter.max() <= 0 ? 0 : (double) meter.value() / meter.max();
        return label.then(bar(fraction, cells, meter.style())).then(tail);
    }

    /** Pads the labels of the meters in a stack, so that their bars start in one column. */
    static List<View> aligned(List<View> stack) {
        int widest = stack.stream()
                .mapToInt(view -> view instanceof Meter meter ? label(meter).width() : 0)
                .max()
                .orElse(0);
        return stack.stream()
                .map(view -> view instanceof Meter meter
                        ? new Meter(
                                label(meter).padded(widest).plain(),
                                meter.value(),
                                meter.max(),
                                meter.style(),
                                meter.note())
                        : view)
                .toList();
    }

    private static StyledLine label(Meter meter) {
        return StyledLine.of(meter.label(), Style.PLAIN);
    }
}
