package dev.stoa.rpg.view;

import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.PerkCommands;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** A level-up, with the perks to choose from. */
record PerkScene(PerkCommands commands) {
    @Inject
    PerkScene {}

    Scene scene(AdventureView game) {
        HeroView hero = game.promoted();
        List<Perk> choices = commands.offered(game);
        List<MenuItem> items = choices.stream()
                .map(perk -> MenuItems.item(perk.name(), commands.take(hero, perk))
                        .withDetail(MenuItems.lines(
                                Text.of(SkillText.in(game).of(perk)), MenuItems.note(perk.description()))))
                .toList();
        Text offers = MenuItems.lines(choices.stream()
                .map(perk -> RulesText.named(perk).then(" " + SkillText.in(game).of(perk)))
                .toList());
        String held = hero.perks().stream()
                .distinct()
                .map(perk -> perk.name() + CharacterSheets.times(Collections.frequency(hero.perks(), perk)))
                .collect(Collectors.joining(", "));
        View body = Split.rows(
                CharacterSheets.table(game, List.of(hero)),
                MenuItems.note(held.isEmpty() ? " " : "Has " + held),
                new Panel(
                        choices.get(0).skill().isPresent()
                                ? "Choose one skill, to use in fights"
                                : "Choose one perk, to keep",
                        offers));
        return Scene.of(hero.name() + " reaches level " + hero.level(), body)
                .withMenu(new Menu(hero.name() + "'s perk", MenuItems.numbered(items)));
    }
}
