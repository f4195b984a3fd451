package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.content.TriggerSource;
import dev.stoa.rpg.spi.Blow;
import java.util.Locale;

/** Puts figures and conditions into words. */
public final class RulesText {

    private RulesText() {}

    public static String range(int low, int high) {
        return low == high ? Integer.toString(low) : low + "-" + high;
    }

    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String capital(String word) {
        int second = word.isEmpty() ? 0 : word.offsetByCodePoints(0, 1);
        return word.substring(0, second).toUpperCase(Locale.ROOT) + word.substring(second);
    }

    public static String odds(Blow blow) {
        return blow.chance() + "% to hit, " + range(blow.min(), blow.max()) + " damage";
    }

    public static String shortOdds(Blow blow) {
        return blow.chance() + "% " + range(blow.min(), blow.max());
    }

    /** With its theme, if it has one. */
    public static Text named(TriggerSource source) {
        return Text.of(source.name(), Style.SPECIAL)
                .then(source.theme().map(theme -> " [" + theme + "]").orElse(""), Style.INFO);
    }
}
