package dev.stoa.rpg.formation;

import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.FightDisplay;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws one place of the field in three lines: a fighter's figure beside its name, its health and what is coming; or else the bare ground.
 *
 * @param marks the moves that cover each place
 */
record PlacePainter(
        Battlefield field,
        FightDisplay display,
        Map<Battlefield.Mark, List<Threat>> marks,
        Map<Combatant, FightDisplay.Intent> intents) {
    static final int LINES = 3;
    /** The characters from here on may be two columns wide, and would stretch every cell of the grid. */
    private static final int FIRST_WIDE = 0x1100;

    private static final int SHORTEST_BAR = 4;
    private static final int SHORTEST_ABBREVIATION = 4;
    /** From this many columns on, there is room for a longer bar and for the full health. */
    private static final int ROOMY = 25;

    private static final int LOW_HEALTH = 30;

    List<Text> paint(boolean ofHeroes, Place place, int width) {
        String numbers = marks.getOrDefault(new Battlefield.Mark(ofHeroes, place), List.of()).stream()
                .map(Threat::label)
                .collect(Collectors.joining());
        return field.at(ofHeroes, place)
                .map(fighter -> fighter(fighter, numbers, width))
                .orElseGet(() -> ground(place, numbers));
    }

    boolean threatensHeroesAt(Place place) {
        return marks.containsKey(new Battlefield.Mark(true, place));
    }

    private static List<Text> ground(Place place, String numbers) {
        return numbers.isEmpty()
                ? List.of(Text.EMPTY, Text.EMPTY, Text.of("___ " + place.row().word(), Style.MUTED))
                : List.of(Text.EMPTY, Text.EMPTY, Text.of("xxx " + numbers, Style.DANGER));
    }

    private List<Text> fighter(Combatant fighter, String numbers, int width) {
        List<String> figure = display.figure(fighter);
        int figureWidth = figure.stream().mapToInt(String::length).max().orElse(0) + 1;
        int room = width - figureWidth - (isLast(fighter) ? 0 : 1);
        List<Text> lines = fighter.isHero()
                ? List.of(name(fighter, room), health(fighter, room), heroState(fighter, numbers, room))
                : List.of(
                        name(fighter, room),
                        monsterBar(fighter, numbers, room),
                        intent(
                                fighter,
                                width - figureWidth - (field.placeOf(fighter).row() == FieldRow.BACK ? 0 : 1)));
        Style style = isMover(fighter)
                ? Style.STRONG
                : fighter.isHero() ? Style.INFO : fighter.isBoss() ? Style.SPECIAL : Style.WARNING;
        return IntStream.range(0, LINES)
                .mapToObj(line -> {
                    int fromFoot = line - LINES + figure.size();
                    return Text.of(
                                    String.format(
                                            Locale.ROOT,
                                            "%-" + figureWidth + "s",
                                            fromFoot < 0 ? "" : figure.get(fromFoot)),
                                    style)
                            .then(lines.get(line));
                })
                .toList();
    }

    /** Whether no figure stands to the right of a monster, so that its words need leave no gap. */
    private boolean isLast(Combatant fighter) {
        Place place = field.placeOf(fighter);
        return !fighter.isHero()
                && (place.row() == FieldRow.BACK
                        || field.at(false, new Place(place.lane(), FieldRow.BACK))
                                .isEmpty());
    }

    private boolean isMover(Combatant fighter) {
        return display.activeFighter().filter(fighter::equals).isPresent();
    }

    private Text name(Combatant fighter, int room) {
        String name = (fighter.isHero() ? (isMover(fighter) ? ">" : "") : field.indexOf(fighter) + 1 + " ")
                + narrow(fighter.name(), fighter.id());
        return Text.of(cut(name, room), isMover(fighter) ? Style.STRONG : Style.PLAIN);
    }

    /** A monster's bar, with the marks on its place, or else the damage that it has just taken and its conditions. */
    private Text monsterBar(Combatant monster, String numbers, int room) {
        Text bar = health(monster, room);
        if (!numbers.isEmpty()) {
            return bar.then(" ")
                    .then(danger(monster, numbers, room - bar.plain().length() - 1));
        }
        int hurt = field.unitOf(monster).hurt();
        String change = " -" + hurt;
        return withConditions(
                bar.then(hurt > 0 && bar.plain().length() + change.length() <= room ? change : "", Style.STRONG),
                monster,
                room);
    }

    /** What is coming at a hero, or during the monsters' turn, what has just come. */
    private Text heroState(Combatant hero, String numbers, int room) {
        int hurt = field.unitOf(hero).hurt();
        boolean struck = hurt > 0
                && display.activeFighter().filter(mover -> !mover.isHero()).isPresent();
        return withConditions(struck ? Text.of("took " + hurt, Style.DANGER) : danger(hero, numbers, room), hero, room);
    }

    private static Text health(Combatant fighter, int room) {
        int cells = room >= ROOMY ? 2 * SHORTEST_BAR : SHORTEST_BAR;
        int filled = (int) Math.max(1, (long) cells * fighter.health() / fighter.maxHealth());
        Style style = !fighter.isHero() || fighter.healthPercent() < LOW_HEALTH
                ? Style.DANGER
                : fighter.healthPercent() < 2 * LOW_HEALTH ? Style.WARNING : Style.GAIN;
        return Text.of("█".repeat(filled), style)
                .then("░".repeat(cells - filled), Style.MUTED)
                .then(" " + fighter.health() + (room >= ROOMY ? "/" + fighter.maxHealth() : ""));
    }

    /** Such as {@code !1!3 -210}, with {@code KO} if that would fell it. */
    private Text danger(Combatant fighter, String numbers, int room) {
        int loss = display.maxHealthLoss(fighter);
        String whole = (numbers + (loss == 0 ? "" : " -" + loss + (loss >= fighter.health() ? " KO" : ""))).strip();
        return Text.of(
                Stream.of(whole, whole.replace(" -", "-"), whole.replaceFirst(" -\\d+ KO", " KO"))
                        .filter(words -> words.length() <= room)
                        .findFirst()
                        .orElse(numbers),
                Style.DANGER);
    }

    private Text intent(Combatant monster, int room) {
        FightDisplay.Intent intent = intents.get(monster);
        if (intent == null) {
            return Text.EMPTY;
        }
        // The name gives way to a figure or to "foiled". Other parts of the outcome are shown as far as they fit.
        List<String> parts = List.of(narrow(intent.outcome(), "").split(", ", -1));
        int needed =
                parts.get(0).matches("[\\d-]+|foiled|misses") ? parts.get(0).length() + 1 : 0;
        String words = cut(narrow(intent.move(), "Move"), room - needed).strip();
        for (String part : parts) {
            words += (words + " " + part).length() <= room ? " " + part : "";
        }
        return Text.of(cut(words, room), intent.style());
    }

    /** Adds as many conditions as fit, and a star if there are more. */
    private Text withConditions(Text start, Combatant fighter, int room) {
        Text line = start;
        for (Span condition :
                display.conditionsText(fighter, room - start.plain().length()).spans()) {
            int left = room - line.plain().length();
            String words = narrow(line.spans().isEmpty() ? condition.text().strip() : condition.text(), " ?");
            if (words.length() > left) {
                return line.then(
                        left > SHORTEST_ABBREVIATION ? cut(words.replaceAll(":.*", ""), left) : cut(" *", left),
                        condition.style());
            }
            line = line.then(words, condition.style());
        }
        return line;
    }

    private static String narrow(String words, String otherwise) {
        String composed = Normalizer.normalize(words, Normalizer.Form.NFC);
        return composed.chars().allMatch(sign -> sign < FIRST_WIDE) ? composed : otherwise;
    }

    /** Abbreviates with a full stop, which ASCII has too, unless that would leave next to nothing. */
    private static String cut(String words, int room) {
        if (words.length() <= room) {
            return words;
        }
        return room < SHORTEST_ABBREVIATION
                ? words.substring(0, Math.max(0, room))
                : words.substring(0, room - 1).stripTrailing() + ".";
    }
}
