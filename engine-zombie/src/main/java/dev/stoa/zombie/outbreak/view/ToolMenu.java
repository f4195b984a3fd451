package dev.stoa.zombie.outbreak.view;

import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.zombie.outbreak.level.Tool;
import dev.stoa.zombie.outbreak.puzzle.Decision;
import dev.stoa.zombie.outbreak.puzzle.Ending;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.outbreak.puzzle.Village;
import dev.stoa.zombie.ring.Person;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Waiting, and a submenu of targets for each tool. Each target previews its round, and says how that differs from waiting. */
record ToolMenu(Puzzle puzzle, RoundForecast waiting, Function<RoundForecast, Scene> scenes) {

    Menu menu() {
        Village village = waiting.before();
        List<Decision> decisions = puzzle.decisions(village);
        List<MenuItem> items = new ArrayList<>();
        items.add(MenuItem.action("Wait", Puzzle.WAIT)
                .withNote(verdict(waiting))
                .withDetail(ending(waiting)
                        .then("Use no tool: the round goes as forecast.\n")
                        .then("──▸ a blow lands\n··▸ none does, as between two of a kind", Style.MUTED)));
        for (Tool tool : puzzle.tools().all()) {
            List<MenuItem> targets = decisions.stream()
                    .filter(decision -> decision.tool().equals(Optional.of(tool)))
                    .map(this::target)
                    .toList();
            int left = Collections.frequency(village.bag(), tool.id());
            MenuItem item = MenuItem.submenu(tool.name(), targets)
                    .withKey((char) ('0' + items.size()))
                    .withDetail(Text.of(tool.description()));
            items.add(
                    left == 0
                            ? item.disabled("none left")
                            : targets.isEmpty()
                                    ? item.disabled("no target")
                                    : item.withNote(Text.of(left + " left", Style.INFO)));
        }
        return new Menu("Before round " + waiting.after().round(), items);
    }

    private MenuItem target(Decision decision) {
        RoundForecast forecast = RoundForecast.of(puzzle, waiting.before(), decision);
        return MenuItem.action(OutbreakText.targets(puzzle, waiting.before(), decision), puzzle.id(decision))
                .withNote(verdict(forecast))
                .withDetail(ending(forecast).then(changes(forecast)))
                .withPreview(scenes.apply(forecast));
    }

    /** Whether the round ends the level, or else one person whom it takes or turns otherwise than waiting would. */
    private Text verdict(RoundForecast forecast) {
        Optional<Ending> ending = puzzle.ending(forecast.after());
        if (ending.isPresent()) {
            return ending.get() == Ending.WON ? Text.of("wins", Style.GAIN) : Text.of("loses", Style.DANGER);
        }
        return Text.of(
                waiting.before().living().stream()
                        .flatMap(person -> headline(person, forecast).stream())
                        .findFirst()
                        .orElse(""),
                Style.INFO);
    }

    /** Such as {@code spares G Ada}, if a person falls or turns otherwise than after waiting. That a tool turns its target goes without saying. */
    private Optional<String> headline(Person person, RoundForecast forecast) {
        Person then = forecast.after().person(person.seat());
        Person otherwise = waiting.after().person(person.seat());
        String name = puzzle.startingRing().name(person.seat());
        if (then.isAlive() != otherwise.isAlive()) {
            return Optional.of(
                    (then.isAlive() ? "spares " : "fells ") + then.kind().glyph() + " " + name);
        }
        boolean stays = then.kind().equals(person.kind());
        boolean byTool = !stays
                && then.kind().equals(forecast.before().person(person.seat()).kind());
        return !then.isAlive() || byTool || then.kind().equals(otherwise.kind())
                ? Optional.empty()
                : Optional.of(
                        (stays ? "keeps " : "turns ") + name + " " + then.kind().glyph());
    }

    private Text ending(RoundForecast forecast) {
        return puzzle.ending(forecast.after())
                .map(ending -> Text.of(
                        (ending == Ending.WON ? "You win: " : "You lose: ")
                                + OutbreakText.ending(puzzle, forecast.after(), ending) + "\n",
                        ending == Ending.WON ? Style.GAIN : Style.DANGER))
                .orElse(Text.EMPTY);
    }

    private Text changes(RoundForecast forecast) {
        Text changes = Text.EMPTY;
        for (Person person : forecast.after().places()) {
            Person otherwise = waiting.after().person(person.seat());
            if (!state(person).equals(state(otherwise))) {
                changes = changes.then("\n" + puzzle.startingRing().name(person.seat()) + " ends ")
                        .then(state(person), person.isAlive() ? person.kind().style() : Style.WARNING)
                        .then(", not " + state(otherwise), Style.MUTED);
            }
        }
        return changes.spans().isEmpty()
                ? Text.of("This round ends as it would if you waited.", Style.MUTED)
                : Text.of("Compared with waiting:", Style.MUTED).then(changes);
    }

    private static String state(Person person) {
        return person.isAlive() ? person.kind().name() + " " + person.health() : "fallen";
    }
}
