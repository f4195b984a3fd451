package dev.stoa.rpg.view;

import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.monsters.Monster;
import java.util.Comparator;
import java.util.List;

/** Picks the scene for the moment, and adds the pages that are free to look at. */
public final class SceneFactory {
    private SceneFactory() {}

    public static Scene of(Adventure game) {
        return switch (game.phase()) {
            case MUSTER -> new PartyScene(game).scene();
            case MAP -> withPages(new MapScene(game).scene(), game);
            case FIGHT -> withPages(new FightScene(game).scene(), game);
            case PROMOTION -> withPages(Milestones.promotion(game), game);
            case VICTORY, DEFEAT -> Milestones.ending(game);
        };
    }

    private static Scene withPages(Scene scene, Adventure game) {
        MapGrid picture = new MapGrid(game);
        Scene paged = scene.withPage(new Page('i', "inventory", CharacterSheets.party(game)))
                .withPage(new Page('m', "map", Split.rows(picture.grid(), picture.legend(), story(game))));
        List<Monster> monsters = monstersInSight(game);
        return monsters.isEmpty()
                ? paged
                : paged.withPage(new Page('v', "monsters", CharacterSheets.monsters(game, monsters)));
    }

    /** A party that was given as an option never sees the party screen, so the opening is kept here too. */
    private static Text story(Adventure game) {
        return MenuItems.lines(
                MenuItems.note(game.setting().scenario().opening()),
                Text.of(game.stage().line(), Style.SPECIAL));
    }

    private static List<Monster> monstersInSight(Adventure game) {
        if (game.phase() == Adventure.Phase.FIGHT) {
            return game.fight().monsters();
        }
        return game.area().knownSites().stream()
                .sorted(Comparator.comparingInt(
                        site -> site.spot().stepsTo(game.area().party())))
                .flatMap(site -> site.foes().stream())
                .distinct()
                .map(game.setting().bestiary()::spawn)
                .toList();
    }
}
