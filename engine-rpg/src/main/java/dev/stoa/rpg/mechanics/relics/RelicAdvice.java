package dev.stoa.rpg.mechanics.relics;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.bot.BotProfile;
import dev.stoa.rpg.bot.DecisionAdvice;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.market.EffectRating;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.mechanics.consequences.ConsequenceAdvice;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Picks the relic that would make the party stronger by the highest percentage. The weights are opinions. */
public record RelicAdvice(Relics relics, RelicShop shop, Content content) implements DecisionAdvice {
    /** What each relic, perk or piece of gear of the same theme adds. */
    private static final double SYNERGY = 3;

    /** The least rating of a relic that is bought, and the percentage of its price that must be left for gear. */
    private static final double WORTH_BUYING = 17;

    private static final int KEPT_FOR_GEAR = 100;

    @Inject
    public RelicAdvice {}

    @Override
    public Command decide(AdventureView game, BotProfile profile) {
        EffectRating effects = rating(game, profile);
        return relics.offered(game).stream()
                .filter(relic -> relics.pick(game, relic).allowed())
                .max(Comparator.comparingDouble(relic -> rate(game, relic, effects)))
                .map(relic -> relics.pick(game, relic))
                .orElseGet(relics::pass);
    }

    /** At a market: the best relic on sale, if it is good and leaves enough gold. */
    public Optional<Command> purchase(AdventureView game, BotProfile profile) {
        List<Relic> forSale = shop.forSale(game);
        if (forSale.isEmpty() || game.money() * 100 < (long) shop.price(game) * (100 + KEPT_FOR_GEAR)) {
            return Optional.empty();
        }
        EffectRating effects = rating(game, profile);
        return forSale.stream()
                .filter(relic -> rate(game, relic, effects) >= WORTH_BUYING
                        && shop.buy(game, relic).allowed())
                .max(Comparator.comparingDouble(relic -> rate(game, relic, effects)))
                .map(relic -> shop.buy(game, relic));
    }

    private EffectRating rating(AdventureView game, BotProfile profile) {
        return new EffectRating(
                content,
                game.heroes().stream()
                        .mapToDouble(PurchaseAdvisor::casting)
                        .average()
                        .orElse(0),
                profile.guards());
    }

    private double rate(AdventureView game, Relic relic, EffectRating effects) {
        ConsequenceAdvice worth = new ConsequenceAdvice(game);
        int regionsLeft = game.stageCount() - game.statistics().bosses();
        // Ratings of triggers are rough, so large ones count for less.
        return 5 * Math.cbrt(effects.plus(0, relic))
                + SYNERGY * relics.goingWith(game, relic).size()
                + worth.of(relic.onTaking())
                + regionsLeft * (6 * worth.of(relic.afterWin()) + worth.of(relic.eachRegion()));
    }
}
