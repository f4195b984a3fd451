package dev.stoa.zombie.outbreak.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.view.RoundForecast;
import java.util.ArrayList;
import java.util.List;

/**
 * The rest of a level as it goes if the player uses no further tool. It is played by the rules themselves, so it cannot be wrong.
 *
 * @param villages the village before the coming round, and then after each round until the level ends
 */
record WaitingForecast(Puzzle puzzle, List<Village> villages) {
    /** So many columns of a name and a health fit the smallest screen. */
    private static final int PERSONS_IN_A_TABLE = 9;

    static WaitingForecast after(Puzzle puzzle, RoundForecast coming) {
        List<Village> villages = new ArrayList<>(List.of(coming.before()));
        villages.addAll(puzzle.waitingFrom(coming.after()));
        return new WaitingForecast(puzzle, villages);
    }

    private Village last() {
        return villages.get(villages.size() - 1);
    }

    /** Such as {@code lost in round 6}. */
    Text outcome() {
        boolean won = puzzle.isWon(last());
        return Text.of((won ? "won" : "lost") + " in round " + last().round(), won ? Style.GAIN : Style.DANGER);
    }

    /** The outcome, and who falls or turns in each round after the coming one, which the ring shows itself. It keeps to some columns. */
    Text summary(String start, int columns) {
        Text summary = Text.of(start, Style.MUTED).then(outcome()).then(".");
        for (int i = 2; i < villages.size(); i++) {
            Text changes = changes(villages.get(i - 1), villages.get(i));
            if (summary.plain().length() + changes.plain().length() > columns) {
                return summary.then(" …", Style.MUTED);
            }
            summary = summary.then(changes);
        }
        return summary;
    }

    private Text changes(Village before, Village after) {
        Text changes = Text.EMPTY;
        for (Person was : before.living()) {
            Person is = after.person(was.seat());
            if (!is.isAlive() || !is.kind().equals(was.kind())) {
                changes = changes.then(changes.spans().isEmpty() ? " Round " + after.round() + ": " : ", ", Style.MUTED)
                        .then(puzzle.rules().name(was.seat()), was.kind().style())
                        .then(
                                is.isAlive()
                                        ? Text.of(
                                                " turns " + is.kind().glyph(),
                                                is.kind().style())
                                        : Text.of(" falls"));
            }
        }
        return changes.spans().isEmpty() ? changes : changes.then(".");
    }

    /** A column for each person in the order of the ring, and a row for the end of each round, up to a limit. A large ring is split where it does not fit. */
    View table(int mostRounds) {
        List<Person> persons = villages.get(0).living();
        List<View> parts = new ArrayList<>();
        for (int first = 0; first < persons.size(); first += PERSONS_IN_A_TABLE) {
            parts.add(table(persons.subList(first, Math.min(persons.size(), first + PERSONS_IN_A_TABLE)), mostRounds));
        }
        return parts.size() == 1 ? parts.get(0) : new FirstFit(List.of(table(persons, mostRounds), Split.rows(parts)));
    }

    private Table table(List<Person> persons, int mostRounds) {
        List<String> headers = new ArrayList<>(List.of("Round"));
        persons.forEach(person -> headers.add(puzzle.rules().name(person.seat())));
        List<List<Text>> rows = new ArrayList<>();
        for (int i = 1; i < villages.size() && i <= mostRounds; i++) {
            List<Text> row = new ArrayList<>(
                    List.of(Text.of(String.valueOf(villages.get(i).round()), Style.MUTED)));
            for (Person person : persons) {
                row.add(state(
                        villages.get(i - 1).person(person.seat()),
                        villages.get(i).person(person.seat())));
            }
            rows.add(row);
        }
        return new Table(headers, rows);
    }

    private static Text state(Person was, Person is) {
        return is.isAlive()
                ? Text.of(is.kind().glyph() + " " + is.health(), is.kind().style())
                : Text.of(was.isAlive() ? "falls" : "", Style.WARNING);
    }

    View page() {
        return Split.rows(
                Text.of("If you use no more tools, the level is ")
                        .then(outcome())
                        .then(". "
                                + OutbreakText.ending(
                                        puzzle, last(), puzzle.ending(last()).orElseThrow()) + "\n "),
                table(Village.MOST_ROUNDS));
    }
}
