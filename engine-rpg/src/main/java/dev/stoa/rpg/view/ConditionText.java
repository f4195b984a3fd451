package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.fighter.ConditionsView;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.spi.Modifier;
import java.util.List;
import java.util.function.Function;

/** Lists a fighter's conditions, each with the rounds that it has left, or for one that wears health away, its strength. */
final class ConditionText {
    /** The columns beside a monster's health on the smallest screen. Words are cut to fit them, so that no figure is. */
    private static final int ROOM = 24;

    private static final int FEWEST_LETTERS = 4;

    private ConditionText() {}

    static Text whole(FighterView fighter, List<ConditionsView.Active> conditions) {
        return of(fighter, conditions, Condition::name);
    }

    /** In shorter words where the whole ones would not fit. */
    static Text within(int room, FighterView fighter, List<ConditionsView.Active> conditions) {
        Text whole = whole(fighter, conditions);
        Text stems = whole.plain().length() <= room ? whole : of(fighter, conditions, Condition::stem);
        return stems.plain().length() <= room || conditions.size() <= 2
                ? stems
                : of(fighter, conditions, condition -> start(condition.stem()));
    }

    static boolean crowdsTheBar(FighterView fighter) {
        return whole(fighter, fighter.conditions().active()).plain().length() > ROOM;
    }

    static Text besideTheBar(FighterView fighter, List<ConditionsView.Active> conditions) {
        return within(ROOM, fighter, conditions);
    }

    private static String start(String word) {
        return word.substring(
                0, word.offsetByCodePoints(0, Math.min(FEWEST_LETTERS, word.codePointCount(0, word.length()))));
    }

    private static Text of(
            FighterView fighter, List<ConditionsView.Active> conditions, Function<Condition, String> word) {
        Text text = Text.EMPTY;
        for (ConditionsView.Active each : conditions) {
            Condition condition = each.condition();
            String figure = condition.modifiers().contains(Modifier.LOSES_HEALTH)
                    ? ":" + each.amount() + "%"
                    : each.rounds() > 0 ? ":" + each.rounds() : "";
            text = text.then(
                    " " + word.apply(condition) + figure,
                    condition.harmful() == fighter.isHero() ? Style.WARNING : Style.GAIN);
        }
        return text;
    }
}
