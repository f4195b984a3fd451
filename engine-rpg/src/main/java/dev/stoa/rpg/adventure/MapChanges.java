package dev.stoa.rpg.adventure;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.MapContext;
import java.util.List;
import java.util.function.Supplier;

/** The changes that one mechanic makes to a game outside a fight. */
final class MapChanges extends ExtensionView implements MapContext {
    private final Adventure game;
    private final String mechanic;
    private final Log log;

    MapChanges(Adventure game, String mechanic, Log log) {
        super(game);
        this.game = game;
        this.mechanic = mechanic;
        this.log = log;
    }

    @Override
    public void say(Supplier<String> sentence) {
        log.say(Style.INFO, sentence);
    }

    @Override
    public Dice dice() {
        return game.dice("mechanic-" + mechanic);
    }

    @Override
    public void addHealth(Combatant hero, int amount) {
        Hero changed = game.hero((HeroView) hero);
        changed.heal(amount);
        changed.hurt(Amounts.clamp(Math.min(changed.health() - 1, -(long) amount)));
    }

    @Override
    public void addMagic(Combatant hero, int amount) {
        Hero changed = game.hero((HeroView) hero);
        changed.refresh(Amounts.clamp(amount));
        changed.drain(Amounts.clamp(-(long) amount));
    }

    @Override
    public void addGold(int amount) {
        game.addGold(bounded(amount));
    }

    @Override
    public void addWater(int amount) {
        game.setup().water().add(game, bounded(amount));
    }

    private static int bounded(int amount) {
        return Math.max(-Amounts.MOST, Math.min(Amounts.MOST, amount));
    }

    @Override
    public void startFight(List<String> monsters) {
        if (monsters.isEmpty() || monsters.size() > Amounts.MOST_IN_A_SIDE) {
            throw new IllegalArgumentException("A fight has one to three monsters, not " + monsters.size() + ".");
        }
        monsters.forEach(game.setup().combat().bestiary()::species);
        if (game.ambush.isEmpty()) {
            game.ambush = game.band(monsters, id -> game.level());
        }
    }
}
