package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.fighter.ConditionsView;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.spi.Modifier;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lists a fighter's conditions, each with the rounds that it has left, or for one that wears health away, its strength. */
final class ConditionText {

    private static final int FEWEST_LETTERS = 4;

    private ConditionText() {}

    /** In whole words, and then in ever shorter ones, so that no figure need be cut. */
    static Stream<Text> forms(FighterView fighter, List<ConditionsView.Active> conditions) {
        return Stream.<Function<Condition, String>>of(
                        Condition::name, Condition::stem, condition -> start(condition.stem()))
                .map(word -> of(fighter, conditions, word));
    }

    /** The first of the {@link #forms} that fits, or else the shortest. */
    static Text within(int room, FighterView fighter, List<ConditionsView.Active> conditions) {
        List<Text> forms = forms(fighter, conditions).toList();
        return forms.stream()
                .filter(form -> form.plain().length() <= room)
                .findFirst()
                .orElse(forms.get(forms.size() - 1));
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
