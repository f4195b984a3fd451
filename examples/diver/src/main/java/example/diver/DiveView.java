package example.diver;

import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Describes a dive. Stoa draws it full-screen, reads it out in plain mode, and sends it as JSON. */
final class DiveView {
    private DiveView() {}

    static Scene of(Dive dive) {
        List<List<Span>> rows = IntStream.rangeClosed(0, Sea.DEPTH)
                .mapToObj(y -> IntStream.range(0, Sea.WIDTH)
                        .mapToObj(x -> cell(dive, x, y))
                        .toList())
                .toList();
        String words = dive.seen().stream()
                .map(spot -> " " + spot.find().name() + " at column " + (spot.x() + 1) + ", depth " + spot.y() + ".")
                .collect(Collectors.joining("", "You are at column " + (dive.x + 1) + ", depth " + dive.y + ".", ""));
        int ascent = dive.y * Dive.stroke(dive.weight());
        View gauges = Split.rows(
                new Meter(
                        "Air ",
                        dive.air,
                        Dive.BREATH,
                        dive.air > ascent + 2 ? Style.INFO : Style.DANGER,
                        Text.of("way up: " + ascent)),
                new Meter("Debt", dive.coins, dive.debt, Style.GAIN),
                Text.of("Net: " + dive.worth() + " coins, weight " + dive.weight() + ", " + Dive.stroke(dive.weight())
                        + " air a stroke"),
                new Table(
                        List.of("", "In sight", "Coins", "Weight", "Air"),
                        dive.seen().stream()
                                .map(Sea.Spot::find)
                                .distinct()
                                .map(DiveView::legend)
                                .toList()));
        String here = Sea.at(dive.spots, dive.x, dive.y)
                .map(spot -> ", by the " + spot.find().name())
                .orElse("");
        return Scene.of(
                "Dive " + Math.min(dive.dives + 1, Dive.DIVES) + " of " + Dive.DIVES + here,
                Split.columns(new Grid(rows, words, dive.x, dive.y), gauges).weighted(0, 1));
    }

    private static Span cell(Dive dive, int x, int y) {
        Optional<Find> find = Sea.at(dive.seen(), x, y).map(Sea.Spot::find);
        if (x == dive.x && y == dive.y) {
            return new Span(" @" + find.map(Find::sign).orElse(" "), Style.STRONG);
        }
        return find.map(it -> new Span(
                        " " + it.sign() + " ", it.air() < 0 ? Style.DANGER : it.air() > 0 ? Style.INFO : Style.GAIN))
                .orElse(new Span(y == 0 ? "~~~" : y > dive.lit ? ":::" : " . ", Style.MUTED));
    }

    private static List<Text> legend(Find find) {
        return Stream.of(find.sign(), find.name(), find.coins(), find.weight(), find.air())
                .map(cell -> Text.of(cell.toString()))
                .toList();
    }
}
