package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.world.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** How fights begin, and what comes of them. */
public final class Encounters {
    private Encounters() {}

    /** A site in a few words, such as {@code the elite Ashwing, Tin Beetle}. */
    public static String describe(Adventure game, Site site) {
        if (!site.hostile()) {
            return "the " + site.kind().word();
        }
        return (site.kind() == Site.Kind.MONSTERS ? "" : "the " + site.kind().word() + " ")
                + site.foes().stream()
                        .map(foe -> game.setting().bestiary().spawn(foe).name())
                        .collect(Collectors.joining(", "));
    }

    static void storm(Adventure game, Site site, Log log) {
        if (!site.line().isEmpty()) {
            log.say(Style.SPECIAL, site::line);
        }
        game.lair = site.spot();
        begin(game, site.foes(), log);
    }

    static void begin(Adventure game, List<MonsterSpawn> foes, Log log) {
        game.fight = game.setting().combat().begin(game.heroes(), foes, game.fightDice(), log);
        settleIfOver(game, log);
    }

    static void endTurn(Adventure game, Log log) {
        game.setting().combat().endTurn(game.fight(), game.fightDice(), log);
        settleIfOver(game, log);
    }

    private static void settleIfOver(Adventure game, Log log) {
        Fight fight = game.fight();
        if (!fight.over()) {
            return;
        }
        Site lair = game.lair();
        boolean won = fight.won();
        game.tally = game.tally.after(fight, game.facingBoss());
        game.fight = null;
        game.lair = null;
        if (won) {
            game.setting().combat().finish(fight, game.fightDice(), log);
            pay(game, fight.band(), log);
            if (lair != null) {
                occupy(game, lair, log);
            }
            return;
        }
        if (fight.fled()) {
            log.say(Style.WARNING, () -> "The party gets away.");
        } else {
            lose(game, log);
            if (lair != null) {
                game.area().put(lair.heldBy(survivors(game, fight)));
                log.say(
                        Style.INFO,
                        () -> "Monsters that win keep their wounds, but come back to at least "
                                + game.setting().rules().revive() + "% of their health.");
            }
        }
        game.setting().combat().finish(fight, game.fightDice(), log); // The fainted come round after the bad news.
    }

    /** What each hero would be paid at some rate for each level of some monsters. */
    public static int reward(Adventure game, List<MonsterSpawn> foes, int rate) {
        long total = 0;
        for (MonsterSpawn foe : foes) {
            total += (long) rate
                    * foe.level()
                    * foe.scale().reward()
                    * game.setting().bestiary().species(foe.monster()).kind().reward();
        }
        return Amounts.clamp(total / (100 * 100));
    }

    private static void pay(Adventure game, List<MonsterSpawn> foes, Log log) {
        Rulebook rules = game.setting().rules();
        int money = reward(game, foes, rules.money());
        int experience = reward(game, foes, rules.experience());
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
                PerkCommands.earn(game, hero, levels);
            }
        }
    }

    private static void occupy(Adventure game, Site lair, Log log) {
        game.area().remove(lair);
        if (lair.kind() == Site.Kind.BOSS) {
            game.area().put(new Site(Site.Kind.EXIT, lair.spot(), lair.level(), "", List.of(), true));
        }
        MovementCommands.enter(game, lair.spot(), log);
    }

    private static void lose(Adventure game, Log log) {
        int loss = game.setting().rules().defeatLoss();
        game.heroes.forEach(
                hero -> hero.inventory().pay(Amounts.percent(hero.inventory().money(), loss)));
        log.say(
                Style.DANGER,
                () -> "The fight is lost. Each hero loses " + loss + "% of their gold."
                        + (game.setting().scenario().lives() > 0 ? " Lives left: " + game.livesLeft() + "." : ""));
    }

    /** Monsters that win come round as heroes do: with the health that they have left, or the share of the fainted. */
    private static List<MonsterSpawn> survivors(Adventure game, Fight fight) {
        List<MonsterSpawn> survivors = new ArrayList<>();
        for (MonsterSpawn foe : fight.band()) {
            Monster monster = fight.monsters().get(survivors.size());
            int full = game.setting().bestiary().spawn(foe).maxHealth();
            int most = full - Amounts.percent(full, game.setting().rules().revive());
            survivors.add(foe.wounded(monster.foe().equals(foe) ? Math.min(most, monster.wounds()) : most));
        }
        return survivors;
    }
}
