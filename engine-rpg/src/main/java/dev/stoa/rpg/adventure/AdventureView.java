package dev.stoa.rpg.adventure;

import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Hardship;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Tier;
import dev.stoa.rpg.market.Market;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.party.InventoryView;
import dev.stoa.rpg.party.Purses;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Stage;
import dev.stoa.rpg.world.Terrain;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a player sees of a game. Bots and scenes get nothing else, so they can neither cheat nor change it. */
public interface AdventureView {
    /** What the game is waiting for. */
    enum Phase {
        PARTY_SELECTION,
        MAP,
        FIGHT,
        PERK_CHOICE,
        RELIC_CHOICE,
        EVENT,
        /** A player who does not lead has a turn on the map, to trade, drink and change gear. */
        ERRANDS,
        /** A player has asked to spend more than their share of the gold. */
        VOTE,
        VICTORY,
        DEFEAT
    }

    default Phase phase() {
        return players().isVoting() ? Phase.VOTE : phaseBehindVote();
    }

    /** The phase, or during a vote, the one in which it was asked for. */
    Phase phaseBehindVote();

    Players players();

    /** The heroes of the player who is acting: all of them, if there is only one player. */
    default List<? extends HeroView> ownHeroes() {
        return players().heroesOf(players().acting());
    }

    /** What the player who is acting may spend without asking. */
    default long allowance() {
        return players().allowance(players().acting());
    }

    Setup setup();

    default Scenario scenario() {
        return setup().scenario();
    }

    default Rulebook rules() {
        return setup().combat().rulebook();
    }

    default Difficulty difficulty() {
        return setup().difficulty();
    }

    default Tier tier() {
        return setup().tier();
    }

    default Purses purses() {
        return setup().purses();
    }

    Mechanics mechanics();

    /** The lives that were gained, less those that were given away. */
    int extraLives();

    /** What is on sale where the party stands. */
    Market market();

    List<? extends HeroView> heroes();

    @Nullable
    HeroView hero(String id);

    AreaView area();

    FightView fight();

    Stage stage();

    /** From 1. */
    int stageNumber();

    int stageCount();

    FightStatistics statistics();

    Adventure.PerkOffer offer();

    boolean facingBoss();

    /** The hero who is choosing a perk. */
    default HeroView promoted() {
        return Objects.requireNonNull(hero(offer().hero()));
    }

    /** The site that the party stands on. */
    default @Nullable Site here() {
        return area().knownSite(area().party());
    }

    default boolean atMarket() {
        return area().knownTerrain(area().party()) == Terrain.MARKET;
    }

    default int livesLeft() {
        return Math.max(
                0,
                Math.max(Math.min(1, scenario().lives()), scenario().lives() - tier().sum(Hardship::lives))
                        + extraLives()
                        - statistics().defeats());
    }

    default int level() {
        int level = 0;
        for (HeroView hero : heroes()) {
            level = Math.max(level, hero.level());
        }
        return level;
    }

    default long money() {
        return heroes().stream()
                .map(HeroView::inventory)
                .filter(InventoryView::keepsBag)
                .mapToLong(InventoryView::money)
                .sum();
    }

    default long score() {
        return ScoreSheet.of(this).total();
    }

    /** The acting player's heroes who share each purse. */
    default List<List<HeroView>> buyers() {
        return purses().groups(List.copyOf(ownHeroes()));
    }

    default boolean opensNextTier() {
        return scenario().road().isPresent() && phase() == Phase.VICTORY && !setup().practice();
    }

    /** Those who may be given a potion now: who share a bag with one who is free to act. */
    default List<? extends HeroView> drinkers() {
        return purses().common(heroes()).isPresent()
                ? heroes().stream().filter(HeroView::standing).toList()
                : heroesFreeToAct();
    }

    /** Those who may change gear now. */
    default List<? extends HeroView> heroesFreeToAct() {
        return phase() == Phase.FIGHT ? List.of(fight().hero()) : ownHeroes();
    }
}
