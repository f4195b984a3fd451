package dev.stoa.rpg.view;

import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.fighter.ConditionsView;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Combatant;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Draws both sides of a fight, with a third line for each fighter that its caller gives.
 *
 * @param mover who gets a mark, if anyone
 */
record FightSides(
        FightView fight, Optional<Combatant> mover, IntFunction<Text> heroState, IntFunction<Text> monsterState) {
    /** The columns of the smallest screen that are left beside a hero's state, and that a monster has. */
    private static final int HERO_ROOM = 16;

    private static final int MONSTER_ROOM = 44;
    private static final int BESIDE_THE_BAR = 2;

    /** A {@code roomy} window has every word in full. */
    Split view(boolean roomy) {
        return Split.columns(
                        Split.rows(IntStream.range(0, fight.heroes().size())
                                .mapToObj(place -> hero(place, roomy))
                                .toList()),
                        Split.rows(IntStream.range(0, fight.monsters().size())
                                .mapToObj(place -> monster(place, roomy))
                                .toList()))
                .weighted(2, roomy ? 4 : 3);
    }

    /** A table's cell is cut short where a paragraph would wrap and push a fighter off the smallest screen. */
    private static View line(Text text) {
        return new Table(List.of(), List.of(List.of(text)));
    }

    private Text name(FighterView fighter, String number) {
        return Text.of(
                (mover.filter(fighter::equals).isPresent() ? "> " : "") + number + fighter.name(),
                fighter.standing() ? Style.STRONG : Style.MUTED);
    }

    private View hero(int place, boolean roomy) {
        HeroView hero = fight.heroes().get(place);
        Text name = name(hero, "")
                .then(" " + CharacterSheets.rank(hero), Style.MUTED)
                .then("  MP " + hero.magic(), Style.INFO);
        Text conditions = ConditionText.within(
                roomy ? 2 * HERO_ROOM : HERO_ROOM, hero, hero.conditions().active());
        return Split.rows(
                line(name),
                CharacterSheets.health(hero, Text.EMPTY),
                line(hero.standing() ? heroState.apply(place).then(conditions) : MenuItems.note("fainted")));
    }

    /** When its conditions crowd the bar, its traits and all but a few of the others move up beside its name. */
    private View monster(int place, boolean roomy) {
        MonsterView monster = fight.monsters().get(place);
        Text name = name(monster, (place + 1) + " ");
        Text rank = MenuItems.note(" " + CharacterSheets.rank(monster));
        String id = place + " " + monster.id();
        if (!monster.standing()) {
            return Split.rows(
                    line(name.then(rank)),
                    monster.gone()
                            ? MenuItems.note("gone")
                            : new Meter("HP", 0, monster.maxHealth(), Style.MUTED, MenuItems.note("fainted"))
                                    .tracked(id),
                    Text.of(" "));
        }
        boolean crowded = ConditionText.crowdsTheBar(monster);
        List<ConditionsView.Active> all = monster.conditions().active();
        List<ConditionsView.Active> beside = crowded
                ? all.stream()
                        .filter(each -> each.rounds() > 0)
                        .limit(BESIDE_THE_BAR)
                        .toList()
                : all;
        List<ConditionsView.Active> above =
                all.stream().filter(each -> !beside.contains(each)).toList();
        Text heading = name.then(above.isEmpty() ? rank : Text.EMPTY)
                .then(fight.sides().coverOf(monster) > 0 ? " shielded" : "", Style.WARNING);
        heading = heading.then(ConditionText.within(
                (roomy ? 3 * MONSTER_ROOM / 2 : MONSTER_ROOM) - heading.plain().length(), monster, above));
        Text note = roomy ? ConditionText.whole(monster, beside) : ConditionText.besideTheBar(monster, beside);
        return Split.rows(
                line(heading),
                new Meter("HP", monster.health(), monster.maxHealth(), Style.DANGER, note).tracked(id),
                line(monsterState.apply(place)));
    }
}
