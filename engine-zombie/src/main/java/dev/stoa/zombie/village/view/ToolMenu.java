package dev.stoa.zombie.village.view;

import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.Tool;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Waiting, and a submenu of targets for each tool. Each target previews its round, and says how that differs from waiting. */
public record ToolMenu(
        VillageRules rules, RoundForecast waiting, Stakes stakes, Function<RoundForecast, Scene> scenes) {
    /** What a round would mean for the game that is being played. */
    public interface Stakes {
        /** A few words beside the item. With none, the item names a person whom it spares, fells or turns. */
        Optional<Text> note(RoundForecast forecast);

        /** The first lines of the item's detail, if any, each with its line break. */
        Text summary(RoundForecast forecast);
    }

    public Menu menu(String title, List<Tool> tools) {
        Village village = waiting.before();
        List<Decision> decisions = rules.decisions(village, tools);
        List<MenuItem> items = new ArrayList<>();
        items.add(MenuItem.action("Wait", VillageRules.WAIT)
                .withNote(verdict(waiting))
                .withDetail(stakes.summary(waiting)
                        .then("Use no tool: the round goes as forecast.\n")
                        .then("──▸ a blow lands\n··▸ none does, as between two of a kind", Style.MUTED)));
        for (Tool tool : tools) {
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
        return new Menu(title, items);
    }

    private MenuItem target(Decision decision) {
        RoundForecast forecast = RoundForecast.of(rules, waiting.before(), decision);
        return MenuItem.action(VillageText.targets(rules, waiting.before(), decision), rules.id(decision))
                .withNote(verdict(forecast))
                .withDetail(stakes.summary(forecast).then(changes(forecast)))
                .withLazyPreview(() -> scenes.apply(forecast));
    }

    private Text verdict(RoundForecast forecast) {
        return stakes.note(forecast)
                .orElseGet(() -> Text.of(
                        waiting.before().living().stream()
                                .flatMap(person -> headline(person, forecast).stream())
                                .findFirst()
                                .orElse(""),
                        Style.INFO));
    }

    /** Such as {@code spares G Ada}, if a person falls or turns otherwise than after waiting. That a tool turns its target goes without saying. */
    private Optional<String> headline(Person person, RoundForecast forecast) {
        Person then = forecast.after().person(person.seat());
        Person otherwise = waiting.after().person(person.seat());
        String name = rules.name(person.seat());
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

    private Text changes(RoundForecast forecast) {
        Text changes = Text.EMPTY;
        for (Person person : forecast.after().places()) {
            Person otherwise = waiting.after().person(person.seat());
            if (!state(person).equals(state(otherwise))) {
                changes = changes.then("\n" + rules.name(person.seat()) + " ends ")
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
