package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Forecast;
import dev.stoa.rpg.fighter.FighterView;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What a choice would leave behind in a fight that mechanics rule: the damage in all, and what the monsters' moves would then do.
 *
 * @param changes nothing in any other fight, and after a choice that ends this one
 * @param preview draws the scene for other intents
 */
record Outlook(Forecast.Result forecast, Optional<IntentChanges> changes, Function<MonsterIntents, Scene> preview) {
    /** Makes the outlooks of one turn. */
    record Factory(CombatRules rules, MonsterIntents intents, Function<MonsterIntents, Scene> preview) {
        Outlook of(Forecast.Result forecast) {
            FightView fight = intents.fight();
            boolean shown =
                    !fight.rulings().isEmpty() && forecast.fight().sides().engaged(fight.turn());
            return new Outlook(
                    forecast,
                    shown
                            ? Optional.of(new IntentChanges(intents, new MonsterIntents(forecast.fight(), rules)))
                            : Optional.empty(),
                    preview);
        }
    }

    /** The gist, for a line of a menu. Nobody faints in a forecast, so a likely fall is said in its place. */
    Text note() {
        return changes.map(each -> {
                    String numbers = forecast.damage().entrySet().stream()
                            .filter(Outlook::mayFell)
                            .map(damage ->
                                    "#" + (each.before().fight().monsters().indexOf(damage.getKey()) + 1))
                            .sorted()
                            .collect(Collectors.joining());
                    return numbers.isEmpty() ? each.note() : Text.of("may fell " + numbers, Style.GAIN);
                })
                .orElse(Text.EMPTY);
    }

    private static boolean mayFell(Map.Entry<FighterView, Integer> damage) {
        return !damage.getKey().isHero() && damage.getValue() >= damage.getKey().health();
    }

    Text lines() {
        return reliableChanges().map(IntentChanges::lines).orElse(Text.EMPTY);
    }

    /** Such as {@code In all, up to 176 to Pike Crab (fells it), 40 to Salt Hound}; empty if that is no more than one blow. */
    Text totals(int ofTheBlow) {
        boolean more = changes.isPresent()
                && forecast.damage().values().stream()
                                .mapToLong(Integer::longValue)
                                .sum()
                        > ofTheBlow;
        return Text.of(
                more
                        ? forecast.damage().entrySet().stream()
                                .map(damage -> damage.getValue() + " to "
                                        + damage.getKey().name() + (mayFell(damage) ? " (fells it)" : ""))
                                .collect(Collectors.joining(", ", "In all, up to ", ""))
                        : "",
                Style.STRONG);
    }

    /** The copy would show a monster that this may fell as standing, and its move as coming. */
    private Optional<IntentChanges> reliableChanges() {
        return changes.filter(any -> forecast.damage().entrySet().stream().noneMatch(Outlook::mayFell));
    }

    MenuItem addPreview(MenuItem item) {
        return reliableChanges()
                .map(each -> item.withLazyPreview(() -> preview.apply(each.after())))
                .orElse(item);
    }
}
