package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Consequence;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.party.Hero;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Carries out what events and relics do to a party, but for fights and offers of relics. */
final class Consequences {
    private final Content content;
    private final PerkCommands perks;

    @Inject
    Consequences(Content content, PerkCommands perks) {
        this.content = content;
        this.perks = perks;
    }

    /** Why the party cannot pay for it, or null if it can. */
    static @Nullable String refusal(AdventureView game, Consequence cost) {
        long lacking = -cost.goldAt(game.level()) - game.money();
        if (lacking > 0) {
            return lacking + " gold short";
        }
        if (game.onRoad() && game.journal().water() < -cost.water()) {
            return "too little water";
        }
        return cost.lives() < 0 && game.livesLeft() <= -cost.lives() ? "no life to spare" : null;
    }

    /** What cannot be paid in full is paid in part. */
    void apply(Adventure game, String source, Consequence what, Log log) {
        int level = game.level();
        if (!what.line().isEmpty()) {
            log.say(Style.SPECIAL, what::line);
        }
        log.say(Style.INFO, () -> source + ": " + what.describe(level, content) + ".");
        pay(game, -what.goldAt(level));
        game.addWater(what.water());
        game.journal.lives += Math.max(what.lives(), Math.min(0, 1 - game.livesLeft()));
        what.potions().forEach(id -> game.heroes.get(0).inventory().add(content.get(Potion.class, id)));
        what.mark().ifPresent(game.journal.marks::add);
        if (what.reveal()) {
            game.area().revealAll();
        }
        for (Hero hero : game.heroes) {
            what.stats().forEach(hero::raise);
            hero.recover(what.health(), what.magic());
            hero.hurt(Math.min(hero.health() - 1, Amounts.percent(hero.maxHealth(), -what.health())));
            hero.drain(Amounts.percent(hero.maxMagic(), -what.magic()));
            perks.learn(game, hero, what.experience() * level, log);
        }
    }

    /** Takes from one purse after another; the first gets what is gained. */
    private static void pay(Adventure game, int gold) {
        game.heroes.get(0).inventory().earn(Math.max(0, -gold));
        int owed = Math.max(0, gold);
        for (Hero hero : game.heroes) {
            int paid = Math.min(owed, hero.gold());
            hero.inventory().pay(paid);
            owed -= paid;
        }
    }
}
