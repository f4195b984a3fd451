package dev.stoa.rpg.adventure;

import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Hardship;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.content.Tier;
import dev.stoa.rpg.content.TriggerSource;
import dev.stoa.rpg.market.Market;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.party.InventoryView;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Stage;
import dev.stoa.rpg.world.Terrain;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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
        return setup().rules();
    }

    default Difficulty difficulty() {
        return setup().difficulty();
    }

    default Tier tier() {
        return setup().tier();
    }

    Journal journal();

    /** What is on sale where the party stands. */
    Market market();

    /** Whether every danger stands on the map, so that the party can explore and travel many steps at once. */
    boolean charted();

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
                        + journal().lives()
                        - statistics().defeats());
    }

    default int level() {
        return heroes().stream().mapToInt(HeroView::level).max().orElse(0);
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
    default List<List<? extends HeroView>> purses() {
        return scenario().sharedBag()
                ? List.of(ownHeroes())
                : ownHeroes().stream().<List<? extends HeroView>>map(List::of).toList();
    }

    default boolean opensNextTier() {
        return onRoad() && phase() == Phase.VICTORY && setup().gifts().isEmpty();
    }

    /** The party's relics, perks and gear that share a relic's theme. */
    default Set<TriggerSource> goingWith(Relic relic) {
        Set<TriggerSource> alike = new LinkedHashSet<>();
        heroes().forEach(hero -> hero.forEachTriggerSource(source -> {
            if (source.theme().isPresent() && source.theme().equals(relic.theme())) {
                alike.add(source);
            }
        }));
        return alike;
    }

    /** Whether steps spend water. */
    default boolean onRoad() {
        return scenario().road().isPresent();
    }

    default int waterCapacity() {
        return scenario().road().map(tier()::water).orElse(0);
    }

    /** Those who may be given a potion now. */
    default List<? extends HeroView> drinkers() {
        return scenario().sharedBag()
                ? heroes().stream().filter(HeroView::standing).toList()
                : heroesFreeToAct();
    }

    /** Those who may change gear now. */
    default List<? extends HeroView> heroesFreeToAct() {
        return phase() == Phase.FIGHT ? List.of(fight().hero()) : ownHeroes();
    }
}
