package dev.stoa.rpg.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.party.Hero;
import java.util.List;
import java.util.stream.IntStream;

/** Both sides of a fight, with each monster's next move. */
final class FightScene {
    private final Adventure game;
    private final Fight fight;
    private final MonsterIntents intents;

    FightScene(Adventure game) {
        this.game = game;
        fight = game.fight();
        intents = new MonsterIntents(game);
    }

    Scene scene() {
        View sides = Split.columns(
                        Split.rows(IntStream.range(0, fight.heroes().size())
                                .mapToObj(this::hero)
                                .toList()),
                        Split.rows(IntStream.range(0, fight.monsters().size())
                                .mapToObj(this::monster)
                                .toList()))
                .weighted(2, 3);
        String title = game.stage().name() + " · "
                + (game.facingBoss() ? "boss" : "fight " + (game.tally().fights() + 1)) + " · round " + fight.round();
        return Scene.of(title, new FirstFit(List.of(Split.rows(sides, advice()), sides)))
                .withMenu(new FightMenu(game, intents).menu());
    }

    /** A table's cell is cut short where a paragraph would wrap and push a fighter off the smallest screen. */
    private static View line(Text text) {
        return new Table(List.of(), List.of(List.of(text)));
    }

    private View hero(int place) {
        Hero hero = fight.heroes().get(place);
        Text name = Text.of(
                        (place == fight.turn() ? "> " : "") + hero.name(), hero.standing() ? Style.STRONG : Style.MUTED)
                .then(" " + CharacterSheets.rank(hero), Style.MUTED)
                .then("  MP " + hero.magic(), Style.INFO);
        return Split.rows(line(name), CharacterSheets.health(hero, Text.EMPTY), line(state(place)));
    }

    private Text state(int place) {
        Hero hero = fight.heroes().get(place);
        if (!fight.engaged(place)) {
            return MenuItems.note(hero.standing() ? "has won" : "fainted");
        }
        int worst = intents.worstFor(hero);
        return Text.of(
                        worst >= hero.health() ? "may faint!" : worst > 0 ? "may lose " + worst : "safe",
                        worst >= hero.health() ? Style.DANGER : Style.MUTED)
                .then(RulesText.conditions(hero));
    }

    private View monster(int place) {
        Monster monster = fight.monsters().get(place);
        Text name = Text.of((place + 1) + " " + monster.name(), monster.standing() ? Style.STRONG : Style.MUTED)
                .then(" " + CharacterSheets.rank(monster), Style.MUTED);
        if (!monster.standing()) {
            return Split.rows(line(name), MenuItems.note("fainted"), Text.of(" "));
        }
        return Split.rows(
                line(name.then(fight.coverOf(monster) > 0 ? " shielded" : "", Style.WARNING)),
                new Meter("HP", monster.health(), monster.maxHealth(), Style.DANGER, RulesText.conditions(monster)),
                line(intents.of(place)));
    }

    /** One family's answer at a time, in turn. */
    private Text advice() {
        List<String> lines = fight.monsters().stream()
                .filter(Monster::standing)
                .map(monster -> monster.species().advice())
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
        return lines.isEmpty()
                ? Text.EMPTY
                : Text.of(lines.get((fight.round() - 1 + fight.turn()) % lines.size()), Style.INFO);
    }
}
