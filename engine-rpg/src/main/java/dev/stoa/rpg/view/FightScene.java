package dev.stoa.rpg.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.IntStream;

/** Both sides of a fight, with each monster's next move. */
record FightScene(FightCommands commands, CombatRules rules, GoodText goodText, InventoryMenu bag) {
    @Inject
    FightScene {}

    Scene scene(AdventureView game) {
        FightView fight = game.fight();
        MonsterIntents intents = new MonsterIntents(fight, rules);
        View sides = Split.columns(
                        Split.rows(IntStream.range(0, fight.heroes().size())
                                .mapToObj(place -> hero(fight, intents, place))
                                .toList()),
                        Split.rows(IntStream.range(0, fight.monsters().size())
                                .mapToObj(place -> monster(fight, intents, place))
                                .toList()))
                .weighted(2, 3);
        String title = game.stage().name() + " · "
                + (game.facingBoss() ? "boss" : "fight " + (game.statistics().fights() + 1)) + " · round "
                + fight.round();
        return Scene.of(title, new FirstFit(List.of(Split.rows(sides, advice(fight)), sides)))
                .withMenu(new FightMenu(game, commands, rules, goodText).menu(intents, bag));
    }

    /** A table's cell is cut short where a paragraph would wrap and push a fighter off the smallest screen. */
    private static View line(Text text) {
        return new Table(List.of(), List.of(List.of(text)));
    }

    private static View hero(FightView fight, MonsterIntents intents, int place) {
        HeroView hero = fight.heroes().get(place);
        Text name = Text.of(
                        (place == fight.turn() ? "> " : "") + hero.name(), hero.standing() ? Style.STRONG : Style.MUTED)
                .then(" " + CharacterSheets.rank(hero), Style.MUTED)
                .then("  MP " + hero.magic(), Style.INFO);
        return Split.rows(line(name), CharacterSheets.health(hero, Text.EMPTY), line(state(fight, intents, place)));
    }

    private static Text state(FightView fight, MonsterIntents intents, int place) {
        HeroView hero = fight.heroes().get(place);
        if (!fight.engaged(place)) {
            return MenuItems.note(hero.standing() ? "has won" : "fainted");
        }
        int worst = intents.worstFor(hero);
        return Text.of(
                        worst >= hero.health() ? "may faint!" : worst > 0 ? "may lose " + worst : "safe",
                        worst >= hero.health() ? Style.DANGER : Style.MUTED)
                .then(RulesText.conditions(hero));
    }

    private static View monster(FightView fight, MonsterIntents intents, int place) {
        MonsterView monster = fight.monsters().get(place);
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
    private static Text advice(FightView fight) {
        List<String> lines = fight.monsters().stream()
                .filter(MonsterView::standing)
                .map(monster -> monster.species().advice())
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
        return lines.isEmpty()
                ? Text.EMPTY
                : Text.of(lines.get((fight.round() - 1 + fight.turn()) % lines.size()), Style.INFO);
    }
}
