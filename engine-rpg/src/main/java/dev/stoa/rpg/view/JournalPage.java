package dev.stoa.rpg.view;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.PlayerRecord;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.monsters.Bestiary;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The page of the relics held and the hardships, with the bestiary of all runs. */
record JournalPage(PlayerRecord earlier, Bestiary bestiary, Scenario scenario, Content content) {
    @Inject
    JournalPage {}

    View page(AdventureView game) {
        PlayerRecord known = earlier.with(game.journal());
        List<View> panels = new ArrayList<>();
        List<Text> held = game.journal().relics().stream()
                .map(relic -> RelicScene.describe(relic, game.level(), content))
                .toList();
        panels.add(new Panel(
                "Relics held",
                held.isEmpty() ? MenuItems.note("None. Elite bands and bosses have them.") : MenuItems.lines(held)));
        if (!game.tier().hardships().isEmpty()) {
            panels.add(new Panel(
                    "Tier " + game.tier().number(),
                    MenuItems.lines(game.tier().hardships().stream()
                            .map(each -> CharacterSheets.entry(each.tier() + ".", each.name(), each.description()))
                            .toList())));
        }
        if (scenario.bestiary()) {
            List<MonsterKind> monsters = content.all(MonsterKind.class).stream()
                    .filter(scenario::admits)
                    .sorted(Comparator.comparingInt(MonsterKind::level))
                    .toList();
            panels.add(met("Monsters", monsters, known.monsters(), kind -> CharacterSheets.entry(
                            "Level " + kind.level(), kind.name(), kind.description())
                    .then(" " + bestiary.species(kind.id()).hint(), Style.INFO)));
            panels.add(met(
                    "Relics",
                    content.all(Relic.class),
                    known.relics(),
                    relic -> RelicScene.describe(relic, game.level(), content)));
        }
        return Split.rows(panels);
    }

    private static <T extends Entry> View met(String title, List<T> all, List<String> ids, Function<T, Text> line) {
        List<Text> lines =
                all.stream().filter(entry -> ids.contains(entry.id())).map(line).toList();
        return new Panel(title + " met in all runs: " + lines.size() + " of " + all.size(), MenuItems.lines(lines));
    }

    /** Whether no monster of an earlier fight has had this hint. */
    boolean isNew(String hint, AdventureView game) {
        return Stream.concat(earlier.monsters().stream(), game.journal().monstersMet().stream())
                .noneMatch(id -> content.find(MonsterKind.class, id).isPresent()
                        && bestiary.species(id).hint().equals(hint));
    }
}
