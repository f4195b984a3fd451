package dev.stoa.rpg.view;

import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.FightStatistics;
import dev.stoa.rpg.adventure.PerkCommands;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.party.Hero;
import java.util.List;
import java.util.stream.Collectors;

/** The scenes of a level-up and of the ending. */
final class Milestones {
    private Milestones() {}

    static Scene promotion(Adventure game) {
        Hero hero = game.promoted();
        List<PerkCommands.Take> choices = PerkCommands.choices(game);
        List<MenuItem> items = choices.stream()
                .map(take -> MenuItems.item(game, take.perk().name(), take)
                        .withDetail(MenuItems.lines(
                                Text.of(RulesText.perk(game, take.perk())),
                                MenuItems.note(take.perk().description()))))
                .toList();
        Text offers = MenuItems.lines(choices.stream()
                .map(take -> Text.of(take.perk().name(), Style.SPECIAL).then("  " + RulesText.perk(game, take.perk())))
                .toList());
        String held = hero.perks().stream().map(Perk::name).collect(Collectors.joining(", "));
        View body = Split.rows(
                CharacterSheets.table(List.of(hero)),
                MenuItems.note(held.isEmpty() ? " " : "Has " + held),
                new Panel("Choose one perk, to keep", offers));
        return Scene.of(hero.name() + " reaches level " + hero.level(), body)
                .withMenu(new Menu(hero.name() + "'s perk", MenuItems.numbered(items)));
    }

    static Scene ending(Adventure game) {
        Scenario scenario = game.setting().scenario();
        boolean won = game.phase() == Adventure.Phase.VICTORY;
        FightStatistics tally = game.tally();
        Text summary = Text.of("Score " + game.score(), Style.STRONG)
                .then(" on " + game.setting().difficulty().name() + ". Won " + tally.wins() + " of "
                        + RulesText.count(tally.fights(), "fight") + ", and ended in "
                        + game.stage().name() + ".");
        View body = Split.rows(
                Text.of(won ? scenario.victory() : scenario.defeat(), won ? Style.GAIN : Style.DANGER),
                summary,
                CharacterSheets.table(game.heroes()));
        return Scene.of(scenario.name() + (won ? ": victory" : ": defeat"), body);
    }
}
