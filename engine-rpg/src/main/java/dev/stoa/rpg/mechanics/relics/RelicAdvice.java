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

/** Picks the relic that would make the party stronger by the highest percentage. The weights are opinions. */
record RelicAdvice(Relics relics, Content content) implements DecisionAdvice {
    /** What each relic, perk or piece of gear of the same theme adds. */
    private static final double SYNERGY = 3;

    @Inject
    RelicAdvice {}

    @Override
    public Command decide(AdventureView game, BotProfile profile) {
        EffectRating effects = new EffectRating(
                content,
                game.heroes().stream()
                        .mapToDouble(PurchaseAdvisor::casting)
                        .average()
                        .orElse(0),
                profile.guards());
        return relics.offered(game).stream()
                .filter(relic -> relics.pick(game, relic).allowed())
                .max(Comparator.comparingDouble(relic -> rate(game, relic, effects)))
                .map(relic -> relics.pick(game, relic))
                .orElseGet(relics::pass);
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
