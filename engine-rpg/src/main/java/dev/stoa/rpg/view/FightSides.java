package dev.stoa.rpg.view;

import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Draws both sides of a fight, with a third line for each fighter that its caller gives. */
final class FightSides {
    private FightSides() {}

    /** The mover, if there is one, gets a mark. */
    static Split of(
            FightView fight,
            Optional<? extends FighterView> mover,
            IntFunction<Text> heroState,
            IntFunction<Text> monsterState) {
        return Split.columns(
                        Split.rows(IntStream.range(0, fight.heroes().size())
                                .mapToObj(place -> hero(fight.heroes().get(place), mover, heroState.apply(place)))
                                .toList()),
                        Split.rows(IntStream.range(0, fight.monsters().size())
                                .mapToObj(place -> monster(fight, place, mover, monsterState))
                                .toList()))
                .weighted(2, 3);
    }

    static String title(AdventureView game, FightView fight) {
        return game.stage().name() + " · "
                + (game.facingBoss() ? "boss" : "fight " + (game.statistics().fights() + 1)) + " · round "
                + fight.round();
    }

    /** A table's cell is cut short where a paragraph would wrap and push a fighter off the smallest screen. */
    private static View line(Text text) {
        return new Table(List.of(), List.of(List.of(text)));
    }

    private static String mark(FighterView fighter, Optional<? extends FighterView> mover) {
        return mover.filter(fighter::equals).isPresent() ? "> " : "";
    }

    private static View hero(HeroView hero, Optional<? extends FighterView> mover, Text state) {
        Text name = Text.of(mark(hero, mover) + hero.name(), hero.standing() ? Style.STRONG : Style.MUTED)
                .then(" " + CharacterSheets.rank(hero), Style.MUTED)
                .then("  MP " + hero.magic(), Style.INFO);
        return Split.rows(
                line(name),
                CharacterSheets.health(hero, Text.EMPTY),
                line(hero.standing() ? state.then(RulesText.conditions(hero)) : MenuItems.note("fainted")));
    }

    private static View monster(
            FightView fight, int place, Optional<? extends FighterView> mover, IntFunction<Text> state) {
        MonsterView monster = fight.monsters().get(place);
        Text name = Text.of(
                        mark(monster, mover) + (place + 1) + " " + monster.name(),
                        monster.standing() ? Style.STRONG : Style.MUTED)
                .then(" " + CharacterSheets.rank(monster), Style.MUTED);
        String id = place + " " + monster.id();
        if (!monster.standing()) {
            return Split.rows(
                    line(name),
                    monster.gone()
                            ? MenuItems.note("gone")
                            : new Meter("HP", 0, monster.maxHealth(), Style.MUTED, MenuItems.note("fainted"))
                                    .tracked(id),
                    Text.of(" "));
        }
        return Split.rows(
                line(name.then(fight.coverOf(monster) > 0 ? " shielded" : "", Style.WARNING)),
                new Meter("HP", monster.health(), monster.maxHealth(), Style.DANGER, RulesText.conditions(monster))
                        .tracked(id),
                line(state.apply(place)));
    }
}
