package dev.stoa.rpg.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.MenuItem;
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
import dev.stoa.rpg.content.Scenery;
import dev.stoa.rpg.monsters.MonsterView;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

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
        FightPicture picture = FightPicture.ofHeroesTurn(rules, intents, false);
        String title = picture.title(game);
        Text advice = advice(game);
        List<View> panels = ActiveScreens.panels(game);
        Supplier<List<View>> sheets = large.sheets(game);
        Scenery scenery = game.stage().scenery();
        Function<MonsterIntents, Scene> preview = after -> {
            FightPicture then = FightPicture.ofHeroesTurn(rules, after, true);
            return Scene.of(title + " · preview", body(then, panels, advice))
                    .withLazyLargeBody(() -> LargeViews.fight(then, scenery, withPanels(advice, panels), sheets));
        };
        Outlook.Factory outlooks = new Outlook.Factory(rules, intents, preview);
        List<MenuItem> skills = new SkillMenu(game, commands, outlooks).items(added.inFight(game));
        return Scene.of(title, body(picture, panels, advice))
                .withMenu(new FightMenu(game, commands, outlooks, goodText).menu(bag, skills));
    }

    /** The screen makes room for a tall fight and its advice. Only the mechanics' panels can push the advice out. */
    private static View body(FightPicture picture, List<View> panels, Text advice) {
        View sides = withPanels(picture.view(), panels);
        View advised = Split.rows(sides, advice);
        return panels.isEmpty() ? advised : new FirstFit(List.of(advised, sides));
    }

    View largeBody(AdventureView game) {
        return LargeViews.fight(
                FightPicture.ofHeroesTurn(rules, new MonsterIntents(game.fight(), rules), false),
                game.stage().scenery(),
                withPanels(advice(game), ActiveScreens.panels(game)),
                large.sheets(game));
    }

    /** The mechanics' panels share the row below. */
    private static View withPanels(View view, List<View> panels) {
        return panels.isEmpty() ? view : Split.rows(view, Split.columns(panels.toArray(View[]::new)));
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
