package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.content.TriggerSource;
import dev.stoa.rpg.fighter.ConditionsView;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.spi.Blow;
import java.util.List;
import java.util.Locale;

/** Puts figures and conditions into words. */
final class RulesText {
    /** The columns beside a monster's health on the smallest screen. Words are cut to fit them, so that no figure is. */
    private static final int ROOM_FOR_CONDITIONS = 24;

    private static final int FEWEST_LETTERS = 4;

    private RulesText() {}

    static String range(int low, int high) {
        return low == high ? Integer.toString(low) : low + "-" + high;
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    static String capital(String word) {
        int second = word.isEmpty() ? 0 : word.offsetByCodePoints(0, 1);
        return word.substring(0, second).toUpperCase(Locale.ROOT) + word.substring(second);
    }

    static String odds(Blow blow) {
        return blow.chance() + "% to hit, " + range(blow.min(), blow.max()) + " damage";
    }

    static String shortOdds(Blow blow) {
        return blow.chance() + "% " + range(blow.min(), blow.max());
    }

    /** The conditions of a fighter, each with the rounds that it has left, and cut short if there are several. */
    static Text conditions(FighterView fighter) {
        Text whole = conditions(fighter, Integer.MAX_VALUE);
        return whole.plain().length() > ROOM_FOR_CONDITIONS
                        && fighter.conditions().active().size() > 2
                ? conditions(fighter, FEWEST_LETTERS)
                : whole;
    }

    private static Text conditions(FighterView fighter, int letters) {
        Text text = Text.EMPTY;
        List<ConditionsView.Active> active = fighter.conditions().active();
        for (ConditionsView.Active each : active) {
            String word = active.size() > (fighter.isHero() ? 1 : 2)
                    ? each.condition().stem()
                    : each.condition().name();
            int end = word.offsetByCodePoints(0, Math.min(letters, word.codePointCount(0, word.length())));
            text = text.then(
                    " " + word.substring(0, end) + (each.rounds() > 0 ? ":" + each.rounds() : ""),
                    each.condition().harmful() == fighter.isHero() ? Style.WARNING : Style.GAIN);
        }
        return text;
    }

    /** With its theme, if it has one. */
    static Text named(TriggerSource source) {
        return Text.of(source.name(), Style.SPECIAL)
                .then(source.theme().map(theme -> " [" + theme + "]").orElse(""), Style.INFO);
    }
}
