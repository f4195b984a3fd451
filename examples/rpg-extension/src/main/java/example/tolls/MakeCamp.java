package example.tolls;

import dev.stoa.rpg.spi.MapAction;
import dev.stoa.rpg.spi.MapContext;
import dev.stoa.rpg.spi.MechanicView;
import java.util.List;
import java.util.Optional;

/** A night's rest, for firewood and water. The fire may draw a gull. */
record MakeCamp(Camp.State state, MechanicView game) implements MapAction<Camp.State> {
    private static final int HEALING_PERCENT = 30;
    private static final int WATER = 4;
    private static final int GULL_CHANCE = 25;

    @Override
    public String id() {
        return "make";
    }

    @Override
    public String label() {
        return "Make camp";
    }

    @Override
    public String detail() {
        return "Burns a bundle of firewood and takes " + WATER + " water. Everyone regains " + HEALING_PERCENT
                + "% of their health. " + GULL_CHANCE + "% chance that a gull attacks.";
    }

    @Override
    public Optional<Character> key() {
        return Optional.of('c');
    }

    @Override
    public Optional<String> refusal() {
        return game.water().orElse(WATER) < WATER ? Optional.of("too little water") : state.whyNoFire();
    }

    /** A bot camps when even the fittest hero would get all of the healing. */
    @Override
    public double priority() {
        return game.heroes().stream().allMatch(hero -> hero.healthPercent() <= 100 - HEALING_PERCENT) ? 1 : 0;
    }

    @Override
    public Camp.State perform(Camp.State state, MapContext context) {
        context.addWater(-WATER);
        context.heroes().forEach(hero -> context.addHealth(hero, hero.maxHealth() * HEALING_PERCENT / 100));
        context.say(() -> "The party makes camp, and everyone regains " + HEALING_PERCENT + "% of their health.");
        if (context.dice().chance(GULL_CHANCE)) {
            context.startFight(List.of("toll-gull"));
        }
        return state.burning(1);
    }
}
