package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.combat.Combat;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.Inventory;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** How fights begin, and what comes of them. */
public final class Encounters {
    private final Combat combat;
    private final Bestiary bestiary;
    private final PerkCommands perks;
    private final Rulebook rules;
    private final MapRules map;
    private final AdventureWatcher watcher;

    @Inject
    Encounters(
            Combat combat,
            Bestiary bestiary,
            PerkCommands perks,
            Rulebook rules,
            MapRules map,
            AdventureWatcher watcher) {
        this.map = map;
        this.watcher = watcher;
        this.combat = combat;
        this.bestiary = bestiary;
        this.perks = perks;
        this.rules = rules;
    }

    public void attackSite(Adventure game, Site site, Log log) {
        if (!site.line().isEmpty()) {
            log.say(Style.SPECIAL, site::line);
        }
        game.lairSpot = site.spot();
        begin(game, site.foes(), log);
        if (game.phase() == AdventureView.Phase.FIGHT && game.facingBoss()) {
            watcher.bossMet(game, site.line(), log);
        }
    }

    public void begin(Adventure game, List<MonsterSpawn> spawns, Log log) {
        game.fight = combat.begin(
                game.heroes(),
                game.order,
                combat.targeting().against(game.heroes.size(), spawns),
                game.mechanics().added(),
                game.fightDice(),
                log);
        settleIfOver(game, log);
    }

    /** Begins the fight that a mechanic has asked for, unless there is one already or the game is over. */
    void springAmbush(Adventure game, Log log) {
        List<MonsterSpawn> band = game.ambush;
        if (!band.isEmpty()
                && !EnumSet.of(AdventureView.Phase.FIGHT, AdventureView.Phase.VICTORY, AdventureView.Phase.DEFEAT)
                        .contains(game.phase())) {
            begin(game, band, log);
        }
        game.ambush = List.of();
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
        Optional<Site> lair = Optional.ofNullable(game.lair());
        boolean won = fight.won();
        boolean boss = game.facingBoss();
        game.statistics = game.statistics.after(fight, boss);
        game.fight = null;
        game.lairSpot = null;
        game.order = fight.chosenOrder();
        MapEvent.FightResult result =
                won ? MapEvent.FightResult.WON : fight.fled() ? MapEvent.FightResult.FLED : MapEvent.FightResult.LOST;
        Runnable show = won ? win(game, fight, lair, log) : lose(game, fight, lair, log);
        game.raise(new EngineEvent.Fought(fight.band(), won, lair), log);
        game.raise(
                new MapEvent.FightEnded(
                        result, fight.band().stream().map(MonsterSpawn::monster).toList(), boss),
                log);
        show.run();
    }

    /** Like {@link #lose}, it returns what shows the result, which is to come after the mechanics have had their say. */
    private Runnable win(Adventure game, Fight fight, Optional<Site> lair, Log log) {
        combat.finish(fight, game.fightDice(), log);
        AdventureWatcher.Spoils spoils = giveRewards(game, fight, log);
        lair.ifPresent(site -> map.conquer(game, site, log));
        return () -> watcher.fightWon(
                game, fight, lair.filter(site -> site.kind() == Site.Kind.BOSS).isPresent(), spoils, log);
    }

    private AdventureWatcher.Spoils giveRewards(Adventure game, Fight fight, Log log) {
        List<MonsterSpawn> beaten = fight.beaten();
        int money = bestiary.reward(beaten, rules.money());
        int experience = bestiary.reward(beaten, rules.experience());
        log.say(
                Style.GAIN,
                () -> beaten.isEmpty()
                        ? "The way is clear, but nobody is left to pay."
                        : "The fight is won! " + game.purses().reward(money, game.heroes.size(), experience));
        for (Hero hero : game.heroes) {
            hero.inventory().earn(money);
            hero.recover(rules.restHealth(), rules.restMagic());
            perks.learn(game, hero, experience, log);
        }
        return new AdventureWatcher.Spoils(money, experience);
    }

    private Runnable lose(Adventure game, Fight fight, Optional<Site> lair, Log log) {
        if (fight.fled()) {
            log.say(Style.WARNING, () -> "The party gets away.");
            combat.finish(fight, game.fightDice(), log);
            return () -> {};
        }
        long before = game.money();
        game.heroes.stream()
                .map(Hero::inventory)
                .filter(Inventory::keepsBag)
                .forEach(purse -> purse.pay(Amounts.percent(purse.money(), rules.defeatLoss())));
        long lost = before - game.money();
        log.say(
                Style.DANGER,
                () -> "The fight is lost. " + game.purses().loss(rules.defeatLoss())
                        + (game.scenario().lives() > 0 ? " Lives left: " + game.livesLeft() + "." : ""));
        // After the last life everyone is still revived, because recordings check the state, but the log says nothing.
        Log recovery = game.phase() == AdventureView.Phase.DEFEAT ? Log.silent() : log;
        lair.ifPresent(site -> {
            game.area().put(site.heldBy(revivedBand(fight)));
            recovery.say(
                    Style.INFO,
                    () -> "Monsters that win keep their wounds, but come back to at least " + rules.winnersHealth()
                            + "% of their health.");
        });
        combat.finish(fight, game.fightDice(), recovery); // The fainted come round after the bad news.
        return () -> watcher.fightLost(game, lost, lair.isPresent(), log);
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
