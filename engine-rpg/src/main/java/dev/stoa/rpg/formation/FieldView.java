package dev.stoa.rpg.formation;

import dev.stoa.api.view.Fill;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.FightDisplay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws the field: the heroes at the left and the monsters at the right, with the front rows in the middle. */
record FieldView(FormationRules rules, Battlefield field, FightDisplay display) {
    /** From the largest to the one for the smallest screen. */
    private static final List<Scale> SCALES =
            List.of(new Scale(30, 37, 1), new Scale(21, 26, 1), new Scale(21, 26, 0), new Scale(17, 20, 0));

    /** Most cells are blank. Sharing one makes a field cheap to build and to compare. */
    private static final Span BLANK = new Span(" ", Style.PLAIN);

    /** The columns of a hero's place and of a monster's, and the rows between two lanes. */
    private record Scale(int hero, int monster, int gap) {}

    View view() {
        String words = new FieldWords(field, display).describe();
        Map<Battlefield.Mark, List<Threat>> marks = new HashMap<>();
        field.liveThreats().forEach(threat -> field.marksOf(threat)
                .forEach(mark ->
                        marks.computeIfAbsent(mark, any -> new ArrayList<>()).add(threat)));
        Map<Combatant, FightDisplay.Intent> intents = new HashMap<>();
        field.standing(false)
                .forEach(monster -> display.intent(monster).ifPresent(intent -> intents.put(monster, intent)));
        PlacePainter painter = new PlacePainter(field, display, marks, intents);
        Text footer = footer();
        return new FirstFit(SCALES.stream()
                .<View>map(scale -> Split.rows(grid(scale, painter, words), footer))
                .toList());
    }

    private Grid grid(Scale scale, PlacePainter painter, String words) {
        List<List<Span>> rows = new ArrayList<>();
        List<List<Fill>> fills = new ArrayList<>();
        for (int lane = 0; lane < Place.LANES; lane++) {
            List<List<Text>> places = List.of(
                    painter.paint(true, new Place(lane, FieldRow.BACK), scale.hero()),
                    painter.paint(true, new Place(lane, FieldRow.FRONT), scale.hero()),
                    painter.paint(false, new Place(lane, FieldRow.FRONT), scale.monster()),
                    painter.paint(false, new Place(lane, FieldRow.BACK), scale.monster()));
            for (int line = lane == 0 ? 0 : -scale.gap(); line < PlacePainter.LINES; line++) {
                List<Span> row = new ArrayList<>();
                for (int column = 0; column < places.size(); column++) {
                    if (column == 2) {
                        addCells(Text.of(":", Style.MUTED), 2, row);
                    }
                    addCells(
                            line < 0 ? Text.EMPTY : places.get(column).get(line),
                            column < 2 ? scale.hero() : scale.monster(),
                            row);
                }
                rows.add(row);
                fills.add(line == PlacePainter.LINES - 1 ? ground(scale, painter, lane) : List.of());
            }
        }
        return new Grid(rows, words, 2 * scale.hero(), rows.size() / 2).withFills(fills);
    }

    /** A heroes' place that a move will strike has red ground. */
    private static List<Fill> ground(Scale scale, PlacePainter painter, int lane) {
        List<Fill> row = new ArrayList<>();
        for (FieldRow each : List.of(FieldRow.BACK, FieldRow.FRONT)) {
            row.addAll(Collections.nCopies(
                    scale.hero(),
                    painter.threatensHeroesAt(new Place(lane, each)) ? Fill.ground(Style.DANGER) : Fill.NONE));
        }
        return row;
    }

    /** One cell for each character, cut or padded to a width. */
    private static void addCells(Text text, int width, List<Span> row) {
        int end = row.size() + width;
        for (Span span : text.spans()) {
            span.text()
                    .codePoints()
                    .limit(end - row.size())
                    .forEach(sign -> row.add(sign == ' ' ? BLANK : new Span(Character.toString(sign), span.style())));
        }
        row.addAll(Collections.nCopies(end - row.size(), BLANK));
    }

    private Text footer() {
        FormationState state = field.state();
        Optional<Combatant> hero = display.activeFighter().filter(Combatant::isHero);
        Text status = Text.of("Nerve " + state.nerve() + "/" + rules.mostNerve() + " ", Style.STRONG)
                .then("█".repeat(state.nerve()), Style.SPECIAL)
                .then("░".repeat(Math.max(0, rules.mostNerve() - state.nerve())), Style.MUTED)
                .then(state.stepped() ? "   Step used" : "   Step ready", state.stepped() ? Style.MUTED : Style.GAIN)
                .then("   " + goal())
                .then(
                        hero.filter(mover -> !mover.spells().isEmpty())
                                .map(mover -> "   MP " + mover.magic() + "/" + mover.maxMagic())
                                .orElse(""),
                        Style.INFO);
        FormationHelp help = new FormationHelp(rules, field);
        return help.isTeaching()
                ? status.then(
                        "\n"
                                + (display.isPreview()
                                        ? "This is how it would stand. Enter confirms it, and Esc goes back."
                                        : hero.map(help::tip).orElse(" ")),
                        Style.WARNING)
                : status;
    }

    private String goal() {
        if (field.side(false).stream().anyMatch(Combatant::isBoss)) {
            return "Fell the boss; marks still land";
        }
        return field.standing(false).size() == 2
                ? "Fell 1; the last still strikes"
                : "Fell " + Math.max(1, field.standing(false).size() - 1) + " more to win";
    }
}
