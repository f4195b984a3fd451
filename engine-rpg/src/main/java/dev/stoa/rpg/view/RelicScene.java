package dev.stoa.rpg.view;

import dev.stoa.api.content.Content;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.RelicCommands;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Requirement;
import dev.stoa.rpg.content.TriggerSource;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** An offer of relics. */
record RelicScene(RelicCommands commands, Content content) {
    @Inject
    RelicScene {}

    Scene scene(AdventureView game) {
        List<Relic> offered = game.journal().offered();
        List<MenuItem> items = new ArrayList<>(MenuItems.numbered(offered.stream()
                .map(relic -> MenuItems.item(relic.name(), commands.take(game, relic))
                        .withDetail(MenuItems.lines(
                                company(game, relic), sources(relic), MenuItems.note(relic.description()))))
                .toList()));
        items.add(MenuItems.item("Take none", commands.pass()).withKey('n'));
        Text opening = MenuItems.note("A relic serves the whole party for the rest of the run. j lists those held.");
        View body = new FirstFit(List.of(
                Split.rows(opening, rules(game, "\n\n")), Split.rows(opening, rules(game, "\n")), rules(game, "\n")));
        return Scene.of(game.stage().name() + " · choose a relic", body).withMenu(new Menu("Relics", items));
    }

    private Text rules(AdventureView game, String gap) {
        Text rules = Text.EMPTY;
        for (Relic relic : game.journal().offered()) {
            rules = rules.then(rules.spans().isEmpty() ? gap.substring(1) : gap)
                    .then(describe(relic, game.level(), content))
                    .then(
                            relic.onTaking()
                                    .map(price -> " At once: " + price.describe(game.level(), content) + ".")
                                    .orElse(""),
                            Style.WARNING);
        }
        return rules;
    }

    static Text describe(Relic relic, int level, Content content) {
        return RulesText.named(relic)
                .then(relic.describe(level, content).stream()
                        .map(rule -> " " + rule + ".")
                        .collect(Collectors.joining()));
    }

    /** Which spells give the conditions that it asks for. */
    private Text sources(Relic relic) {
        Set<String> needed = relic.triggers().stream()
                .flatMap(trigger -> trigger.only().flatMap(Requirement::targetIs).stream())
                .collect(Collectors.toSet());
        return MenuItems.lines(content.all(Element.class).stream()
                .filter(element -> needed.contains(element.condition()))
                .map(element -> Text.of("Spells of " + element.name() + " leave a foe "
                        + content.get(Condition.class, element.condition()).name() + "."))
                .toList());
    }

    /** What the party has of the same theme. */
    private static Text company(AdventureView game, Relic relic) {
        List<String> alike =
                game.goingWith(relic).stream().map(TriggerSource::name).toList();
        return Text.of(alike.isEmpty() ? "" : "Goes with " + String.join(", ", alike) + ".", Style.GAIN);
    }
}
