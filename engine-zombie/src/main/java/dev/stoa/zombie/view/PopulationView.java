package dev.stoa.zombie.view;

import dev.stoa.api.view.Chart;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.ring.PopulationHistory;
import dev.stoa.zombie.ring.Ring;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How many there are of each kind, in words and as views. */
final class PopulationView {
    private PopulationView() {}

    static String figure(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    static String inWords(Ring ring) {
        return IntStream.range(0, ring.kinds().count())
                .mapToObj(kind -> figure(ring.population(kind)) + " "
                        + ring.kinds().get(kind).name())
                .collect(Collectors.joining(", "));
    }

    static Table table(Ring ring, KindSigns signs) {
        List<List<Text>> rows = new ArrayList<>();
        for (int number = 0; number < ring.kinds().count(); number++) {
            Kind kind = ring.kinds().get(number);
            long percent = Math.round(100.0 * ring.population(number) / ring.survivors());
            rows.add(List.of(
                    Text.of(signs.of(kind) + " " + kind.name(), kind.style()),
                    Text.of(figure(ring.population(number))),
                    Text.of(percent + "%", Style.MUTED)));
        }
        rows.add(List.of(Text.of("  Fallen", Style.MUTED), Text.of(figure(ring.size() - ring.survivors()))));
        return new Table(List.of(), rows);
    }

    static Chart chart(Ring ring, KindSigns signs, PopulationHistory history) {
        List<Chart.Series> series = new ArrayList<>();
        StringJoiner description = new StringJoiner("; ", "Since the start: ", ".");
        for (int number = 0; number < ring.kinds().count(); number++) {
            Kind kind = ring.kinds().get(number);
            List<Long> points = history.of(number);
            series.add(new Chart.Series(kind.name(), new Span(signs.of(kind), kind.style()), points));
            description.add(kind.name() + " from " + figure(points.isEmpty() ? 0 : points.get(0)) + " to "
                    + figure(ring.population(number)));
        }
        return new Chart(series, "round 0", Long.toString(history.lastRound()), description.toString());
    }
}
