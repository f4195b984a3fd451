package dev.stoa.rpg.mechanics.events;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.Players;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.mechanics.relics.RelicScreens;
import dev.stoa.rpg.view.MechanicScreens;
import dev.stoa.rpg.view.MenuItems;
import dev.stoa.rpg.view.RulesText;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The scene of an event, with what each answer would cost and bring; the screen of its result; and the words for its site. */
@Singleton
record EventScreens(Events events, Content content) implements MechanicScreens {
    @Inject
    EventScreens {}

    @Override
    public Optional<Scene> scene(AdventureView game) {
        return game.phase() == AdventureView.Phase.EVENT ? Optional.of(question(game)) : Optional.empty();
    }

    private Scene question(AdventureView game) {
        Event event = events.present(game);
        List<Command> answers = events.decisions(game);
        List<MenuItem> items = new ArrayList<>();
        List<Text> terms = new ArrayList<>();
        for (Event.Choice choice : event.choices()) {
            Text odds = terms(choice, game.level());
            terms.add(Text.of((items.size() + 1) + " " + choice.label() + ": ", Style.STRONG)
                    .then(odds)
                    .then(
                            Optional.ofNullable(
                                            answers.get(items.size()).refusal().get())
                                    .map(reason -> " (" + reason + ")")
                                    .orElse(""),
                            Style.MUTED));
            items.add(MenuItems.item(choice.label(), answers.get(items.size()))
                    .withDetail(MenuItems.lines(odds, gifts(choice, game.level()))));
        }
        Text story = Text.of(event.text() + "\n", Style.SPECIAL);
        Text supplies = MenuItems.note("You have " + game.money() + " gold, "
                + game.setup().water().left(game).orElse(0) + " water and " + game.livesLeft()
                + (game.livesLeft() == 1 ? " life" : " lives") + ". Health: "
                + game.heroes().stream().map(hero -> hero.healthPercent() + "%").collect(Collectors.joining(", "))
                + ".");
        return Scene.of(
                        event.name(),
                        new FirstFit(List.of(
                                Split.rows(story, MenuItems.lines(terms), Text.of(" "), supplies),
                                Split.rows(story, MenuItems.lines(terms), supplies),
                                Split.rows(story, supplies))))
                .withMenu(new Menu("What do you do?", MenuItems.numbered(items)));
    }

    private Text terms(Event.Choice choice, int level) {
        String result = choice.result().describe(level, content);
        return choice.otherwise()
                .map(other -> Text.of(choice.chance() + "%: " + result, Style.GAIN)
                        .then("; else " + other.describe(level, content), Style.WARNING))
                .orElseGet(() -> Text.of(result));
    }

    /** The rules of the relics that an answer may give. */
    private Text gifts(Event.Choice choice, int level) {
        return MenuItems.lines(Stream.concat(Stream.of(choice.result()), choice.otherwise().stream())
                .flatMap(what -> what.givesRelic().stream())
                .distinct()
                .map(id -> RelicScreens.describe(content.get(Relic.class, id), level, content))
                .toList());
    }

    /** Shows what came of an answer. The level is the party's before it. */
    static void announce(AdventureView game, Event event, Event.Choice choice, Consequence what, int level, Log log) {
        log.announce(() -> Scene.of(
                event.name(),
                MenuItems.lines(
                        Text.of(
                                game.players().count() == 1
                                        ? ""
                                        : Players.name(game.players().leader()) + " chose: " + choice.label() + ".",
                                Style.INFO),
                        Text.of(what.line(), Style.SPECIAL),
                        Text.of(" "),
                        Text.of(
                                RulesText.capital(what.describe(
                                                level, game.setup().combat().content())) + ".",
                                Style.STRONG))));
    }

    @Override
    public Optional<SiteWords> words(AdventureView game, Site site) {
        return Optional.of(site)
                .filter(Site::isEvent)
                .map(events::eventAt)
                .map(event -> new SiteWords(
                        event.name(),
                        "An event: "
                                + event.choices().stream()
                                        .map(Event.Choice::label)
                                        .collect(Collectors.joining(" / ")),
                        event.name() + ": o goes closer."));
    }

    @Override
    public List<MenuItem> itemsAt(AdventureView game, Site site) {
        return events.commandsAt(game, site).stream()
                .map(approach -> MenuItems.item(approach.label().get(), approach)
                        .withKey('o')
                        .withDetail(Text.of(words(game, site).orElseThrow().preview())))
                .toList();
    }
}
