package dev.stoa.rpg.view;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.MonstersMet;
import dev.stoa.rpg.adventure.PlayerRecord;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.monsters.Bestiary;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The page of the hardships, of what the mechanics keep, and of the monsters met in all runs. */
public record JournalPage(
        PlayerRecord earlier, Bestiary bestiary, Scenario scenario, ActiveScreens mechanics, Content content) {
    @Inject
    public JournalPage {}

    boolean exists() {
        return scenario.bestiary() || scenario.relicChoices() > 0;
    }

    View page(AdventureView game) {
        List<View> panels = new ArrayList<>();
        if (!game.tier().hardships().isEmpty()) {
            panels.add(new Panel(
                    "Tier " + game.tier().number(),
                    MenuItems.lines(game.tier().hardships().stream()
                            .map(each -> CharacterSheets.entry(each.tier() + ".", each.name(), each.description()))
                            .toList())));
        }
        panels.addAll(mechanics.all(game, screens -> screens.journal(game)));
        if (scenario.bestiary()) {
            List<MonsterKind> monsters = content.all(MonsterKind.class).stream()
                    .filter(scenario::admits)
                    .sorted(Comparator.comparingInt(MonsterKind::level))
                    .toList();
            panels.add(met(
                    "Monsters",
                    monsters,
                    earlier.with(MonstersMet.in(game), List.of()).monsters(),
                    kind -> CharacterSheets.entry("Level " + kind.level(), kind.name(), kind.description())
                            .then(" " + bestiary.species(kind.id()).hint(), Style.INFO)));
        }
        return Split.rows(panels);
    }

    /** The panel of those entries that have been met. */
    public static <T extends Entry> View met(String title, List<T> all, List<String> ids, Function<T, Text> line) {
        List<Text> lines =
                all.stream().filter(entry -> ids.contains(entry.id())).map(line).toList();
        return new Panel(title + " met in all runs: " + lines.size() + " of " + all.size(), MenuItems.lines(lines));
    }

    /** Whether no monster of an earlier fight has had this hint. */
    boolean isNew(String hint, AdventureView game) {
        return Stream.concat(earlier.monsters().stream(), MonstersMet.in(game).stream())
                .noneMatch(id -> content.find(MonsterKind.class, id).isPresent()
                        && bestiary.species(id).hint().equals(hint));
    }
}
