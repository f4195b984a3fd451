package dev.stoa.rpg.adventure;

import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.party.HeroView;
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
        VICTORY,
        DEFEAT
    }

    Phase phase();

    Scenario scenario();

    Rulebook rules();

    Difficulty difficulty();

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
        return Math.max(0, scenario().lives() - statistics().defeats());
    }

    default int level() {
        return heroes().stream().mapToInt(HeroView::level).max().orElse(0);
    }

    default long money() {
        return heroes().stream().mapToLong(hero -> hero.inventory().money()).sum();
    }

    default long score() {

        long points = (long) statistics().wins() * rules().scorePerWin()
                + (long) statistics().bosses() * rules().scorePerBoss()
                + (phase() == Phase.VICTORY ? (long) livesLeft() * rules().scorePerLife() : 0);
        return points * difficulty().score() / 100;
    }

    /** Those who may drink or change gear now. */
    default List<? extends HeroView> heroesFreeToAct() {
        return phase() == Phase.FIGHT ? List.of(fight().hero()) : heroes();
    }
}
