package dev.stoa.rpg.mechanics.consequences;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.EngineEvent;
import dev.stoa.rpg.adventure.PerkCommands;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.party.Hero;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Carries out what events and relics do to a party, but for fights and relics. */
public final class Consequences {
    private final Content content;
    private final PerkCommands perks;

    @Inject
    Consequences(Content content, PerkCommands perks) {
        this.content = content;
        this.perks = perks;
    }

    /** Why the party cannot pay for it, or null if it can. */
    public static @Nullable String refusal(AdventureView game, Consequence cost) {
        long lacking = -cost.goldAt(game.level()) - game.money();
        if (lacking > 0) {
            return lacking + " gold short";
        }
        if (game.setup().water().left(game).orElse(Integer.MAX_VALUE) < -cost.water()) {
            return "too little water";
        }
        return cost.lives() < 0 && game.livesLeft() <= -cost.lives() ? "no life to spare" : null;
    }

    /** What cannot be paid in full is paid in part. */
    public void apply(Adventure game, String source, Consequence what, Log log) {
        int level = game.level();
        if (!what.line().isEmpty()) {
            log.say(Style.SPECIAL, what::line);
        }
        log.say(Style.INFO, () -> source + ": " + what.describe(level, content) + ".");
        game.addGold(what.goldAt(level));
        game.setup().water().add(game, what.water());
        game.addLives(what.lives());
        what.potions().forEach(id -> game.heroes().get(0).inventory().add(content.get(Potion.class, id)));
        what.mark().ifPresent(mark -> game.raise(new EngineEvent.Marked(mark), log));
        if (what.reveal()) {
            game.area().revealAll();
        }
        for (Hero hero : game.heroes()) {
            what.stats().forEach(hero::raise);
            hero.recover(what.health(), what.magic());
            hero.hurt(Math.min(hero.health() - 1, Amounts.percent(hero.maxHealth(), -what.health())));
            hero.drain(Amounts.percent(hero.maxMagic(), -what.magic()));
            perks.learn(game, hero, what.experience() * level, log);
        }
    }
}
