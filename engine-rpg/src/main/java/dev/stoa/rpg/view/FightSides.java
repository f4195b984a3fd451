package dev.stoa.rpg.view;

import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.fighter.ConditionsView;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists both sides of a fight. Each fighter has a name, a bar, and a state, which the caller words in one or more ways, from the longest. */
record FightSides(FightPicture picture, IntFunction<List<Text>> heroState, IntFunction<List<Text>> monsterState) {
    /** The largest portrait, and the most fighters, that fit the smallest screen together. */
    private static final int PORTRAIT_COLUMNS = 28;

    private static final int PORTRAIT_ROWS = 12;
    private static final int MONSTERS_BESIDE_A_PORTRAIT = 2;
    /** The columns that a condition has beside a monster's bar. */
    private static final int BESIDE_THE_BAR = 12;

    static boolean leaveRoomFor(Picture portrait, FightView fight) {
        return fight.monsters().size() <= MONSTERS_BESIDE_A_PORTRAIT
                && portrait.lines().size() <= PORTRAIT_ROWS
                && portrait.lines().stream().allMatch(line -> line.plain().length() <= PORTRAIT_COLUMNS);
    }

    /** The heroes at the left and the monsters at the right, each beside their figure. */
    View withFigures() {
        return facing(
                place -> besideFigure(fight().heroes().get(place), hero(place)),
                place -> besideFigure(fight().monsters().get(place), monster(place)));
    }

    /** The same with no figures, for a screen that draws them elsewhere. */
    View bare() {
        return facing(this::hero, this::monster);
    }

    /** The heroes, in two lines each, over the monsters, and a portrait at the right. */
    View beside(Picture portrait) {
        return Split.columns(
                        Split.rows(
                                stack(fight().heroes(), this::heroInTwoLines),
                                stack(fight().monsters(), this::monster)),
                        portrait)
                .weighted(1, 0);
    }

    private View facing(IntFunction<View> hero, IntFunction<View> monster) {
        return Split.columns(stack(fight().heroes(), hero), stack(fight().monsters(), monster))
                .weighted(2, 3);
    }

    private static View stack(List<?> fighters, IntFunction<View> fighter) {
        return Split.rows(IntStream.range(0, fighters.size()).mapToObj(fighter).toList());
    }

    private View besideFigure(FighterView fighter, View lines) {
        return Split.columns(picture.small(fighter), lines).weighted(0, 1);
    }

    private FightView fight() {
        return picture.fight();
    }

    private Text name(FighterView fighter, String number) {
        return Text.of(
                (picture.isMover(fighter) ? "> " : "") + number + fighter.name(),
                !fighter.standing() ? Style.MUTED : fighter.isHero() ? Style.STRONG : Style.WARNING);
    }

    private View hero(int place) {
        HeroView hero = fight().heroes().get(place);
        return Split.rows(
                MenuItems.line(headings(hero)),
                CharacterSheets.health(hero, Text.EMPTY),
                MenuItems.line(states(place)));
    }

    private View heroInTwoLines(int place) {
        HeroView hero = fight().heroes().get(place);
        Text fainted = hero.standing() ? Text.EMPTY : MenuItems.note(" fainted");
        return Split.rows(
                MenuItems.line(
                        ConditionText.forms(hero, hero.conditions().active()).flatMap(form -> headings(hero)
                                .map(heading -> heading.then(form).then(fainted)))),
                CharacterSheets.health(
                        hero, hero.standing() ? heroState.apply(place).get(0) : Text.EMPTY));
    }

    private Stream<Text> headings(HeroView hero) {
        return Stream.of(" " + CharacterSheets.rank(hero), "")
                .map(rank -> name(hero, "").then(rank, Style.MUTED).then("  MP " + hero.magic(), Style.INFO));
    }

    private Stream<Text> states(int place) {

        HeroView hero = fight().heroes().get(place);
        return hero.standing()
                ? ConditionText.forms(hero, hero.conditions().active())
                        .flatMap(form -> heroState.apply(place).stream().map(start -> start.then(form)))
                : Stream.of(MenuItems.note("fainted"));
    }

    /** Its first condition stands beside its bar, and the others beside its name. */
    private View monster(int place) {
        MonsterView monster = fight().monsters().get(place);
        Text name = name(monster, (place + 1) + " ");
        Text rank = MenuItems.note(" " + CharacterSheets.rank(monster));
        String id = place + " " + monster.id();
        if (!monster.standing()) {
            return Split.rows(
                    MenuItems.line(Stream.of(name.then(rank))),
                    monster.gone()
                            ? MenuItems.note("gone")
                            : new Meter("HP", 0, monster.maxHealth(), Style.MUTED, MenuItems.note("fainted"))
                                    .tracked(id),
                    Text.of(" "));
        }
        List<ConditionsView.Active> all = monster.conditions().active();
        int beside = Math.min(1, all.size());
        Text shielded = Text.of(fight().sides().coverOf(monster) > 0 ? " shielded" : "", Style.WARNING);
        Stream<Text> headings = ConditionText.forms(monster, all.subList(beside, all.size()))
                .flatMap(form -> Stream.of(name.then(rank), name)
                        .map(start -> start.then(shielded).then(form)));

        return Split.rows(
                MenuItems.line(headings),
                new Meter(
                                "HP",
                                monster.health(),
                                monster.maxHealth(),
                                Style.DANGER,
                                ConditionText.within(BESIDE_THE_BAR, monster, all.subList(0, beside)))
                        .tracked(id),
                MenuItems.line(monsterState.apply(place).stream()));
    }
}
