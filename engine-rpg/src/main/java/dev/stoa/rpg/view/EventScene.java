package dev.stoa.rpg.view;

import dev.stoa.api.content.Content;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.EventCommands;
import dev.stoa.rpg.content.Event;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** An event, with what each answer would cost and bring. */
record EventScene(EventCommands commands, Content content) {
    @Inject
    EventScene {}

    Scene scene(AdventureView game) {
        Event event = commands.present(game);
        List<Command> answers = commands.list(game);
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
            items.add(MenuItems.item(choice.label(), answers.get(items.size())).withDetail(odds));
        }
        Text story = Text.of(event.text() + "\n", Style.SPECIAL);
        Text supplies = MenuItems.note("You have " + game.money() + " gold, "
                + game.journal().water() + " water and " + game.livesLeft()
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
}
