package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.combat.Combat;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How fights begin, and what comes of them. */
final class Encounters {
    private final Combat combat;
    private final Bestiary bestiary;
    private final PerkCommands perks;
    private final Rulebook rules;
    private final RelicCommands relics;
    private final AdventureWatcher watcher;

    @Inject
    Encounters(
            Combat combat,
            Bestiary bestiary,
            PerkCommands perks,
            Rulebook rules,
            RelicCommands relics,
            AdventureWatcher watcher) {
        this.relics = relics;
        this.watcher = watcher;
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
        game.fight = combat.begin(game.heroes(), game.journal.order, spawns, game.fightDice(), log);
        settleIfOver(game, log);
    }

    void endTurn(Adventure game, Log log) {
        combat.endTurn(game.fight(), game.fightDice(), log, watcher.monstersTurn(game, log));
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
        game.journal.order = fight.chosenOrder();
        if (game.scenario().bestiary()) {
            fight.band().forEach(spawn -> game.journal.monstersMet.add(spawn.monster()));
        }
        if (won) {
            win(game, fight, lair, log);
            return;
        }
        long gold = game.money();
        if (fight.fled()) {
            log.say(Style.WARNING, () -> "The party gets away.");
        } else {
            lose(game, log);
            if (lair != null) {
                game.area().put(lair.heldBy(revivedBand(fight)));
                log.say(
                        Style.INFO,
                        () -> "Monsters that win keep their wounds, but come back to at least " + rules.winnersHealth()
                                + "% of their health.");
            }
        }
        combat.finish(fight, game.fightDice(), log); // The fainted come round after the bad news.
        if (!fight.fled()) {
            watcher.fightLost(game, gold - game.money(), log);
        }
    }

    private void win(Adventure game, Fight fight, @Nullable Site lair, Log log) {
        combat.finish(fight, game.fightDice(), log);
        AdventureWatcher.Spoils spoils = giveRewards(game, fight, log);
        if (lair != null) {
            clearSite(game, lair, log);
        }
        relics.setOff(game, Relic::afterWin, log);
        if (lair != null && lair.kind() != Site.Kind.MONSTERS && game.phase() != AdventureView.Phase.VICTORY) {
            relics.offer(game, lair.kind() == Site.Kind.BOSS);
        }
        watcher.fightWon(game, fight, lair != null && lair.kind() == Site.Kind.BOSS, spoils, log);
    }

    private AdventureWatcher.Spoils giveRewards(Adventure game, Fight fight, Log log) {
        List<MonsterSpawn> beaten = fight.beaten();
        int money = bestiary.reward(beaten, rules.money());
        int experience = bestiary.reward(beaten, rules.experience());
        log.say(
                Style.GAIN,
                () -> beaten.isEmpty()
                        ? "The way is clear, but nobody is left to pay."
                        : "The fight is won! "
                                + (game.scenario().sharedBag()
                                        ? "The party gains " + (long) money * game.heroes.size()
                                                + " gold, and each hero "
                                        : "Each hero gains " + money + " gold and ")
                                + experience + " experience.");
        for (Hero hero : game.heroes) {
            hero.inventory().earn(money);
            hero.recover(rules.restHealth(), rules.restMagic());
            perks.learn(game, hero, experience, log);
        }
        return new AdventureWatcher.Spoils(money, experience);
    }

    private static void clearSite(Adventure game, Site lair, Log log) {
        game.useUp(lair, log);
        if (lair.kind() == Site.Kind.BOSS) {
            game.area().put(new Site(Site.Kind.EXIT, lair.spot(), lair.level(), "", List.of(), true));
        }
        game.moveTo(lair.spot(), log);
        if (game.onRoad()) {
            scatterOutflanked(game.area(), log);
            game.chart();
        }
    }

    /** A band guards nothing once the party can walk to both ends of its pass. */
    private static void scatterOutflanked(Area area, Log log) {
        for (Site site : area.knownSites()) {
            if (site.kind() == Site.Kind.MONSTERS
                    && Direction.ALL.stream()
                                    .filter(side -> area.routes().reaches(side.from(site.spot())))
                                    .count()
                            > 1) {
                area.remove(site);
                log.say(Style.INFO, () -> "A band finds the party behind it, and scatters. Its pass is open.");
            }
        }
    }

    private void lose(Adventure game, Log log) {
        int loss = rules.defeatLoss();
        game.heroes.stream().filter(hero -> hero.inventory().keepsBag()).forEach(hero -> hero.inventory()
                .pay(Amounts.percent(hero.inventory().money(), loss)));
        log.say(
                Style.DANGER,
                () -> "The fight is lost. "
                        + (game.scenario().sharedBag()
                                ? "The party loses " + loss + "% of its gold."
                                : "Each hero loses " + loss + "% of their gold.")
                        + (game.scenario().lives() > 0 ? " Lives left: " + game.livesLeft() + "." : ""));
    }

    /** Monsters that win come round as heroes do: with the health that they have left, or the share of the fainted. */
    private List<MonsterSpawn> revivedBand(Fight fight) {
        List<MonsterSpawn> revivedBand = new ArrayList<>();
        for (MonsterSpawn spawn : fight.band()) {
            Monster monster = fight.monsters().get(revivedBand.size());
            int full = bestiary.spawn(spawn).maxHealth();
            int most = full - Amounts.percent(full, rules.winnersHealth());
            revivedBand.add(spawn.wounded(monster.foe().equals(spawn) ? Math.min(most, monster.wounds()) : most));
        }
        return revivedBand;
    }
}
