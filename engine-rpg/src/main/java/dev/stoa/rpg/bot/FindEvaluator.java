package dev.stoa.rpg.bot;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Event;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.market.EffectRating;
import dev.stoa.rpg.market.PurchaseAdvisor;

/** Rates relics and the answers to events, each as the percentage by which it would make the party stronger. The weights are opinions. */
final class FindEvaluator {
    /** What each relic, perk or piece of gear of the same theme adds. */
    private static final double SYNERGY = 3;

    /** The worth of a relic that is not known yet. */
    private static final double ANY_RELIC = 12;

    private final AdventureView game;
    private final EffectRating effects;

    FindEvaluator(AdventureView game, BotProfile profile, Content content) {
        this.game = game;
        effects = new EffectRating(
                content,
                game.heroes().stream()
                        .mapToDouble(PurchaseAdvisor::casting)
                        .average()
                        .orElse(0),
                profile.guards());
    }

    double of(Relic relic) {
        int regionsLeft = game.stageCount() - game.statistics().bosses();

        // Ratings of triggers are rough, so large ones count for less.
        return 5 * Math.cbrt(effects.plus(0, relic))
                + SYNERGY * game.goingWith(relic).size()
                + relic.onTaking().map(this::of).orElse(0.0)
                + regionsLeft
                        * (6 * relic.afterWin().map(this::of).orElse(0.0)
                                + relic.eachRegion().map(this::of).orElse(0.0));
    }

    double of(Event.Choice choice) {
        return (choice.chance() * of(choice.result())
                        + (100 - choice.chance())
                                * choice.otherwise().map(this::of).orElse(0.0))
                / 100;
    }

    private double of(Consequence what) {
        int health = Errands.health(game);
        double stats = what.stats().entrySet().stream()
                .mapToDouble(gain -> gain.getValue() * (gain.getKey() == Stat.STRENGTH ? 0.4 : 0.1))
                .sum();
        return what.gold() * 0.025
                + what.water() * (game.journal().water() * 2 < game.waterCapacity() ? 0.3 : 0.22)
                + Math.min(what.health(), 100 - health + 5) * (health < 60 ? 0.2 : 0.1)
                + what.magic() * 0.03
                + what.experience() * 0.08
                + stats
                + what.lives() * (game.livesLeft() > 2 ? 8 : 14)
                + what.potions().size() * 1.4
                + (what.reveal() ? 1 : 0)
                + (what.mark().isPresent() ? 3 : 0)
                + (what.relic() ? ANY_RELIC : 0)
                - what.fight().size() * (health < 70 ? 4 : 0.5);
    }
}
