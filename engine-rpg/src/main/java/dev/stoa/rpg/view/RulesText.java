package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.combat.Blow;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.MonsterView;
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
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }

    static String odds(Blow blow) {
        return blow.chance() + "% to hit, " + range(blow.min(), blow.max()) + " damage";
    }

    static String shortOdds(Blow blow) {
        return blow.chance() + "% " + range(blow.min(), blow.max());
    }

    static String meaning(Condition condition, int amount) {
        return switch (condition) {
            case CHILLED -> "deals " + amount + "% less";
            case SCORCHED -> amount + "% less defence";
            case PINNED -> amount + "% less dodge";
            case STUNNED -> "loses its turn";
            case POISONED -> "loses " + amount + "% health a round";
            case EXPOSED -> "takes " + amount + "% more";
            case GUARDING -> "takes " + amount + "% less";
            case SHIELDING -> "allies take " + amount + "% less";
            case EVASIVE -> "dodges " + amount + "% more";
            case EMPOWERED -> "deals " + amount + "% more";
            case TAUNTING -> "draws single blows";
        };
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
        List<Condition> active = fighter.conditions().active();
        for (Condition condition : active) {
            int left = fighter.conditions().roundsLeft(condition);
            String word = active.size() > (fighter instanceof MonsterView ? 2 : 1) ? stem(condition) : condition.word();

            boolean welcome = condition.harmful() == (fighter instanceof MonsterView);
            text = text.then(
                    " " + word.substring(0, Math.min(letters, word.length())) + (left > 0 ? ":" + left : ""),
                    welcome ? Style.GAIN : Style.WARNING);
        }
        return text;
    }

    private static String stem(Condition condition) {
        return switch (condition) {
            case CHILLED -> "chill";
            case SCORCHED -> "scorch";
            case PINNED -> "pin";
            case STUNNED -> "stun";
            case POISONED -> "poison";
            case EXPOSED -> "expose";
            case GUARDING -> "guard";
            case SHIELDING -> "shield";
            case EVASIVE -> "evade";
            case EMPOWERED -> "power";
            case TAUNTING -> "taunt";
        };
    }
}
