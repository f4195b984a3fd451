package dev.stoa.rpg.view;

import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.play.Adventure;
import java.util.Comparator;
import java.util.List;

/** Picks the scene for the moment, and adds the pages that are free to look at. */
public final class Scenes {
    private Scenes() {}

    public static Scene of(Adventure game) {
        return switch (game.phase()) {
            case MUSTER -> new MusterScene(game).scene();
            case MAP -> withPages(new MapScene(game).scene(), game);
            case FIGHT -> withPages(new FightScene(game).scene(), game);
            case PROMOTION -> withPages(Milestones.promotion(game), game);
            case VICTORY, DEFEAT -> Milestones.ending(game);
        };
    }

    private static Scene withPages(Scene scene, Adventure game) {
        MapPicture picture = new MapPicture(game);
        Scene paged = scene.withPage(new Page('i', "inventory", Sheets.party(game)))
                .withPage(new Page('m', "map", Split.rows(picture.grid(), picture.legend(), story(game))));
        List<Monster> monsters = monstersInSight(game);
        return monsters.isEmpty() ? paged : paged.withPage(new Page('v', "monsters", Sheets.monsters(game, monsters)));
    }

    /** A party that was given as an option never sees the party screen, so the opening is kept here too. */
    private static Text story(Adventure game) {
        return Menus.lines(
                Menus.note(game.setting().scenario().opening()),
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
