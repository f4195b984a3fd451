package dev.stoa.rpg.mechanics.consequences;

import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.bot.Errands;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.mechanics.water.WaterAdvice;
import java.util.Optional;

/** Rates a consequence as the percentage by which it would make the party stronger. The weights are opinions. */
public record ConsequenceAdvice(AdventureView game) {
    /** The worth of a relic, whichever it is. */
    private static final double ANY_RELIC = 12;

    public double of(Optional<Consequence> what) {
        return what.map(this::of).orElse(0.0);
    }

    public double of(Consequence what) {
        int health = Errands.health(game);
        double stats = what.stats().entrySet().stream()
                .mapToDouble(gain -> gain.getValue() * (gain.getKey() == Stat.STRENGTH ? 0.4 : 0.1))
                .sum();
        return what.gold() * 0.025
                + what.water() * WaterAdvice.worthOfOne(game)
                + Math.min(what.health(), 100 - health + 5) * (health < 60 ? 0.2 : 0.1)
                + what.magic() * 0.03
                + what.experience() * 0.08
                + stats
                + what.lives() * (game.livesLeft() > 2 ? 8 : 14)
                + what.potions().size() * 1.4
                + (what.reveal() ? 1 : 0)
                + (what.mark().isPresent() ? 3 : 0)
                + (what.relic() ? ANY_RELIC : 0)
                + (what.givesRelic().isPresent() ? ANY_RELIC : 0)
                - what.fight().size() * (health < 70 ? 4 : 0.5);
    }
}
