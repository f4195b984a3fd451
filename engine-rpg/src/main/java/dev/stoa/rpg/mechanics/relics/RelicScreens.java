package dev.stoa.rpg.mechanics.relics;

import dev.stoa.api.content.Content;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.PlayerRecord;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Requirement;
import dev.stoa.rpg.content.TriggerSource;
import dev.stoa.rpg.view.JournalPage;
import dev.stoa.rpg.view.MechanicScreens;
import dev.stoa.rpg.view.MenuItems;
import dev.stoa.rpg.view.RulesText;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The scene of an offer of relics, and what other screens say of them. */
@Singleton
public record RelicScreens(Relics relics, PlayerRecord earlier, Content content) implements MechanicScreens {
    @Inject
    public RelicScreens {}

    @Override
    public Optional<Scene> scene(AdventureView game) {
        return game.phase() == AdventureView.Phase.RELIC_CHOICE ? Optional.of(offer(game)) : Optional.empty();
    }

    private Scene offer(AdventureView game) {
        List<Relic> offered = relics.offered(game);
        List<MenuItem> items = new ArrayList<>(MenuItems.numbered(offered.stream()
                .map(relic -> MenuItems.item(relic.name(), relics.pick(game, relic))
                        .withDetail(MenuItems.lines(
                                company(game, relic), sources(relic), MenuItems.note(relic.description()))))
                .toList()));
        items.add(MenuItems.item("Take none", relics.pass()).withKey('n'));
        Text opening = MenuItems.note("A relic serves the whole party for the rest of the run. j lists those held.");
        View body = new FirstFit(List.of(
                Split.rows(opening, rules(game, "\n\n")), Split.rows(opening, rules(game, "\n")), rules(game, "\n")));
        return Scene.of(game.stage().name() + " · choose a relic", body).withMenu(new Menu("Relics", items));
    }

    private Text rules(AdventureView game, String gap) {
        Text rules = Text.EMPTY;
        for (Relic relic : relics.offered(game)) {
            rules = rules.then(rules.spans().isEmpty() ? gap.substring(1) : gap).then(withPrice(game, relic));
        }
        return rules;
    }

    private Text withPrice(AdventureView game, Relic relic) {
        return describe(relic, game.level(), content)
                .then(
                        relic.onTaking()
                                .map(price -> " At once: " + price.describe(game.level(), content) + ".")
                                .orElse(""),
                        Style.WARNING);
    }

    /** Its rules, and what it goes with. */
    Text inFull(AdventureView game, Relic relic) {
        return MenuItems.lines(withPrice(game, relic), company(game, relic), sources(relic));
    }

    public static Text describe(Relic relic, int level, Content content) {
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
    private Text company(AdventureView game, Relic relic) {
        List<String> alike =
                relics.goingWith(game, relic).stream().map(TriggerSource::name).toList();
        return Text.of(alike.isEmpty() ? "" : "Goes with " + String.join(", ", alike) + ".", Style.GAIN);
    }

    @Override
    public Optional<String> prize(AdventureView game, Site site) {
        return Optional.of("a relic")
                .filter(any -> Relics.leavesOne(site) && game.scenario().relicChoices() > 0);
    }

    @Override
    public Optional<String> afterBoss(AdventureView game) {
        return Optional.of("A boss leaves a relic.").filter(any -> relics.awaited(game) != null);
    }

    @Override
    public List<View> journal(AdventureView game) {
        List<Relic> held = relics.held(game);
        View own = new Panel(
                "Relics held",
                held.isEmpty()
                        ? MenuItems.note("None. Elite bands and bosses have them.")
                        : inFull(held, game.level()));
        return !game.scenario().bestiary()
                ? List.of(own)
                : List.of(
                        own,
                        JournalPage.met(
                                "Relics",
                                content.all(Relic.class).stream()
                                        .filter(game.scenario()::admits)
                                        .toList(),
                                earlier.with(List.of(), Relics.in(game).relicsSeen())
                                        .relics(),
                                relic -> describe(relic, game.level(), content)));
    }

    @Override
    public Optional<Supplier<List<View>>> sheet(AdventureView game) {
        List<Relic> held = relics.held(game);
        int level = game.level();
        return held.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        () -> List.of(new Panel("Relics", inFull(held, level)), new Panel("Relics", names(held))));
    }

    @Override
    public Optional<Text> summary(AdventureView game) {
        return Optional.of(names(relics.held(game)));
    }

    private Text inFull(List<Relic> held, int level) {
        return MenuItems.lines(
                held.stream().map(relic -> describe(relic, level, content)).toList());
    }

    private static Text names(List<Relic> held) {
        return MenuItems.names(held.stream().map(Relic::name), Style.SPECIAL);
    }
}
