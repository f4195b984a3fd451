package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.combat.Combat;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** How fights begin, and what comes of them. */
final class Encounters {
    private final Combat combat;
    private final Bestiary bestiary;
    private final PerkCommands perks;
    private final Rulebook rules;

    @Inject
    Encounters(Combat combat, Bestiary bestiary, PerkCommands perks, Rulebook rules) {
        this.combat = combat;
        this.bestiary = bestiary;
        this.perks = perks;
        this.rules = rules;
    }

    void attackSite(Adventure game, Site site, Log log) {
        if (!site.line().isEmpty()) {
            log.say(Style.SPECIAL, site::line);
        }
        game.lairSpot = site.spot();
        begin(game, site.foes(), log);
    }

    void begin(Adventure game, List<MonsterSpawn> spawns, Log log) {
        game.fight = combat.begin(game.heroes(), spawns, game.fightDice(), log);
        settleIfOver(game, log);
    }

    void endTurn(Adventure game, Log log) {
        combat.endTurn(game.fight(), game.fightDice(), log);
        settleIfOver(game, log);
    }

    private void settleIfOver(Adventure game, Log log) {
        Fight fight = game.fight();
        if (!fight.over()) {
            return;
        }
        Site lair = game.lair();
        boolean won = fight.won();
        game.statistics = game.statistics.after(fight, game.facingBoss());
        game.fight = null;
        game.lairSpot = null;
        if (won) {
            combat.finish(fight, game.fightDice(), log);
            giveRewards(game, fight.band(), log);
            if (lair != null) {
                clearSite(game, lair, log);
            }
            return;
        }
        if (fight.fled()) {
            log.say(Style.WARNING, () -> "The party gets away.");
        } else {
            lose(game, log);
            if (lair != null) {
                game.area().put(lair.heldBy(revivedBand(fight)));
                log.say(
                        Style.INFO,
                        () -> "Monsters that win keep their wounds, but come back to at least " + rules.revive()
                                + "% of their health.");
            }
        }
        combat.finish(fight, game.fightDice(), log); // The fainted come round after the bad news.
    }

    private void giveRewards(Adventure game, List<MonsterSpawn> spawns, Log log) {

        int money = bestiary.reward(spawns, rules.money());
        int experience = bestiary.reward(spawns, rules.experience());
        log.say(
                Style.GAIN,
                () -> "The fight is won! Each hero gains " + money + " gold and " + experience + " experience.");
        for (Hero hero : game.heroes) {
            hero.inventory().earn(money);
            hero.recover(rules.restHealth(), rules.restMagic());
            int levels = hero.learn(experience);
            if (levels > 0) {
                HeroClass gains = hero.heroClass();
                log.say(
                        Style.SPECIAL,
                        () -> hero.name() + " reaches level " + hero.level() + ": +" + levels * gains.strength()
                                + " strength, +" + levels * gains.dexterity() + " dexterity, +"
                                + levels * gains.agility() + " agility.");
                perks.earn(game, hero, levels);
            }
        }
    }

    private static void clearSite(Adventure game, Site lair, Log log) {
        game.area().remove(lair);
        if (lair.kind() == Site.Kind.BOSS) {
            game.area().put(new Site(Site.Kind.EXIT, lair.spot(), lair.level(), "", List.of(), true));
        }
        game.moveTo(lair.spot(), log);
    }

    private void lose(Adventure game, Log log) {
        int loss = rules.defeatLoss();
        game.heroes.forEach(
                hero -> hero.inventory().pay(Amounts.percent(hero.inventory().money(), loss)));
        log.say(
                Style.DANGER,
                () -> "The fight is lost. Each hero loses " + loss + "% of their gold."
                        + (game.scenario().lives() > 0 ? " Lives left: " + game.livesLeft() + "." : ""));
    }

    /** Monsters that win come round as heroes do: with the health that they have left, or the share of the fainted. */
    private List<MonsterSpawn> revivedBand(Fight fight) {
        List<MonsterSpawn> revivedBand = new ArrayList<>();
        for (MonsterSpawn spawn : fight.band()) {
            Monster monster = fight.monsters().get(revivedBand.size());
            int full = bestiary.spawn(spawn).maxHealth();
            int most = full - Amounts.percent(full, rules.revive());
            revivedBand.add(spawn.wounded(monster.foe().equals(spawn) ? Math.min(most, monster.wounds()) : most));
        }
        return revivedBand;
    }
}
