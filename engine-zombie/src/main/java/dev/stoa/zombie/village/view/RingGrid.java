package dev.stoa.zombie.village.view;

import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.Tool;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws the ring as a track that runs clockwise from the top left. Each person is a column: the name on the track, then the kind and
 * health, and outermost what the coming round does to them.
 */
public final class RingGrid {
    public static final String WARD = "♥";

    private static final int TOP_TRACK = 2;
    private static final int BOTTOM_TRACK = 4;
    private static final int NARROW = 9;
    private static final int WIDE = 15;

    /** With more columns than this, the smallest screen has no room for the rows' labels. */
    private static final int MOST_COLUMNS_LABELLED = 7;

    /** More marks close up to the health, so that the column need not widen. */
    private static final int MOST_MARKS_APART = 3;

    private static final Span BLANK = new Span("", Style.PLAIN);

    /**
     * What a game adds to the drawing.
     *
     * @param wards the seats of those who must live
     * @param numbered whether empty places show their numbers, as they do while they can be filled
     */
    public record Extras(List<Integer> wards, boolean numbered) {}

    private final VillageRules rules;
    private final RoundForecast forecast;
    private final Village village;
    private final Extras extras;
    private final boolean large;
    private final int columns;
    private final int width;

    private RingGrid(VillageRules rules, RoundForecast forecast, Extras extras, boolean large) {
        this.extras = extras;
        this.rules = rules;
        this.forecast = forecast;
        this.village = forecast.before();
        this.large = large;
        this.columns = columns(village.places().size());
        this.width = IntStream.range(0, village.places().size())
                .mapToObj(place -> List.of(state(place), fate(place)))
                .flatMap(List::stream)
                .mapToInt(span -> length(span.text()) + 1)
                .reduce(large ? WIDE : NARROW, Math::max);
    }

    public static Grid of(VillageRules rules, RoundForecast forecast, Extras extras, boolean large) {
        return new RingGrid(rules, forecast, extras, large).draw();
    }

    /** The large grid with a figure for each person outside it, for a window that has six more rows. */
    public static View withFigures(VillageRules rules, RoundForecast forecast, Extras extras) {
        RingGrid ring = new RingGrid(rules, forecast, extras, true);
        return Split.rows(ring.figures(true), ring.draw(), ring.figures(false));
    }

    private Picture figures(boolean above) {
        return new Picture(Stream.of(" o ", "/|\\", "/ \\")
                .map(line -> {
                    IntFunction<Span> part = place -> livingAt(place)
                            .map(person -> new Span(line, person.kind().style()))
                            .orElse(BLANK);
                    return new Text((above ? row("", part) : bottom("", part))
                            .stream()
                                    .map(span -> new Span(
                                            span.text() + " ".repeat(width - length(span.text())), span.style()))
                                    .toList());
                })
                .toList());
    }

    /** The cell with the name of whoever stands in a place. */
    public static Cell cellOf(int place, int places) {
        int columns = columns(places);
        int first = columns <= MOST_COLUMNS_LABELLED ? 1 : 0;
        return place < columns
                ? new Cell(first + place, TOP_TRACK)
                : new Cell(first + 2 * columns - 1 - place, BOTTOM_TRACK);
    }

    private static int columns(int places) {
        return Math.max(2, (places + 1) / 2);
    }

    private Grid draw() {
        List<List<Span>> rows = List.of(
                row("forecast", this::fate),
                row("health", this::state),
                row("", this::track),
                bends(),
                bottom("", this::track),
                bottom("health", this::state),
                bottom("forecast", this::fate));
        return new Grid(rows, description());
    }

    private List<Span> bottom(String label, IntFunction<Span> cell) {
        return row(label, column -> alignedRight(cell.apply(2 * columns - 1 - column)));
    }

    private List<Span> bends() {
        return row(
                "",
                column -> column == columns - 1
                        ? alignedRight(new Span("▾", Style.MUTED))
                        : new Span(column == 0 ? "▴" : "", Style.MUTED));
    }

    private List<Span> row(String label, IntFunction<Span> cell) {
        Stream<Span> labelled = columns <= MOST_COLUMNS_LABELLED
                ? Stream.of(new Span(forecast.isNone() ? "" : label, Style.MUTED))
                : Stream.empty();
        return Stream.concat(labelled, IntStream.range(0, columns).mapToObj(cell))
                .toList();
    }

    private Span alignedRight(Span span) {
        return new Span(" ".repeat(Math.max(0, width - length(span.text()))) + span.text(), span.style());
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    private Optional<Person> livingAt(int place) {
        return village.places().stream().skip(place).findFirst().filter(Person::isAlive);
    }

    private Span fate(int place) {
        return livingAt(place)
                .map(person -> forecast.fate(person.seat(), large))
                .orElse(BLANK);
    }

    private Span state(int place) {
        return livingAt(place)
                .map(person -> {
                    String marks = (extras.wards().contains(person.seat()) ? WARD : "")
                            + rules.tools().effectsAt(village, place).stream()
                                    .map(Tool::glyph)
                                    .collect(Collectors.joining());
                    String kind = large ? person.kind().name() : person.kind().glyph();
                    String gap = marks.isEmpty() || marks.length() > MOST_MARKS_APART ? "" : " ";
                    return new Span(
                            kind + " " + person.health() + gap + marks,
                            person.kind().style());
                })
                .orElse(BLANK);
    }

    /** A name and the line to the next person: solid for an attack that does something, and else dotted. */
    private Span track(int place) {
        Optional<Person> person = livingAt(place);
        String name = person.map(living -> rules.name(living.seat()))
                .orElse(extras.numbered() ? "(" + (place + 1) + ")" : "");
        boolean top = place < columns;
        String end;
        if ((place + 1) % columns == 0) {
            end = top ? "╮" : "╰";
        } else {
            end = top ? "▸ " : " ◂";
        }
        String gap = name.isEmpty() ? "" : " ";
        String line = (strikes(place) ? "─" : "·").repeat(Math.max(0, width - length(name + gap + end)));
        return new Span(
                top ? name + gap + line + end : end + line + gap + name,
                person.map(living -> living.kind().style()).orElse(Style.MUTED));
    }

    /** Whether the next living person is touched. An empty place passes on the line of whoever stands before it. */
    private boolean strikes(int place) {
        return !village.living().isEmpty()
                && !fate(village.placeAhead(Math.min(place, village.places().size() - 1), 1))
                        .text()
                        .isEmpty();
    }

    private String description() {
        StringJoiner lines = new StringJoiner(
                "\n",
                forecast.isNone()
                        ? "The ring:\n"
                        : "The ring, in the order of its attacks, and what this round does:\n",
                "");
        for (int place = 0; place < village.places().size(); place++) {
            Person person = village.places().get(place);
            String number = extras.numbered() ? "Place " + (place + 1) + ": " : "";
            if (!person.isAlive()) {
                if (extras.numbered()) {
                    lines.add(number + "empty");
                }
                continue;
            }
            String fate = forecast.fate(person.seat(), true).text();
            lines.add(number + rules.name(person.seat()) + ", " + person.kind().name() + " " + person.health()
                    + (fate.isEmpty() ? "" : ": " + fate));
        }
        return lines.toString();
    }
}
