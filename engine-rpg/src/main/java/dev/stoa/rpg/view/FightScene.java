package dev.stoa.rpg.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.adventure.MechanicCommands;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Modifier;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Both sides of a fight, with each monster's next move. */
record FightScene(
        FightCommands commands,
        MechanicCommands added,
        CombatRules rules,
        GoodText goodText,
        InventoryMenu bag,
        JournalPage journal,
        LargeViews large) {
    @Inject
    FightScene {}

    Scene scene(AdventureView game) {
        MonsterIntents intents = new MonsterIntents(game.fight(), rules);
        FightSides both = sides(game.fight(), intents);
        View sides = withPanels(both.view(false), game);
        return Scene.of(both.title(game), new FirstFit(List.of(Split.rows(sides, advice(game)), sides)))
                .withMenu(new FightMenu(game, commands, rules, goodText).menu(intents, bag, added.inFight(game)));
    }

    View largeBody(AdventureView game) {
        FightView fight = game.fight();
        return LargeViews.fight(
                fight,
                sides(fight, new MonsterIntents(fight, rules)).view(true),
                withPanels(advice(game), game),
                large.sheets(game));
    }

    private static FightSides sides(FightView fight, MonsterIntents intents) {
        return new FightSides(fight, Optional.of(fight.hero()), place -> danger(fight, intents, place), intents::of);
    }

    /** The mechanics' panels share the row below. */
    private static View withPanels(View view, AdventureView game) {
        List<View> panels = ActiveScreens.panels(game);
        return panels.isEmpty() ? view : Split.rows(view, Split.columns(panels.toArray(View[]::new)));
    }

    private static Text danger(FightView fight, MonsterIntents intents, int place) {
        HeroView hero = fight.heroes().get(place);
        if (!fight.sides().engaged(place)) {
            return MenuItems.note("has won");
        }
        int worst = intents.worstFor(hero) + Amounts.percent(hero.maxHealth(), hero.amountOf(Modifier.LOSES_HEALTH));
        return Text.of(
                worst >= hero.health() ? "may faint!" : worst > 0 ? "may lose " + worst : "safe",
                worst >= hero.health() ? Style.DANGER : Style.MUTED);
    }

    /** One line at a time, in turn: a family's answer, or with a bestiary, a hint that is new to the player. */
    private Text advice(AdventureView game) {
        FightView fight = game.fight();
        List<String> lines = fight.monsters().stream()
                .filter(MonsterView::standing)
                .map(monster -> game.scenario().bestiary()
                        ? hint(game, monster)
                        : monster.species().advice())
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
        return lines.isEmpty()
                ? Text.EMPTY
                : Text.of(lines.get((fight.round() - 1 + fight.turn()) % lines.size()), Style.INFO);
    }

    private String hint(AdventureView game, MonsterView monster) {
        String hint = monster.species().hint();
        return hint.isEmpty() || !journal.isNew(hint, game)
                ? ""
                : (game.fight().monsters().indexOf(monster) + 1) + ": " + hint;
    }
}
