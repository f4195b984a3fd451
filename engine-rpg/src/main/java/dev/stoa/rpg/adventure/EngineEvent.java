package dev.stoa.rpg.adventure;

import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import java.util.List;
import java.util.Optional;

/** What the game's own mechanics hear of, beside the public events. */
public sealed interface EngineEvent extends MapEvent {
    /** A walk toward a goal has ended, there or short of it. */
    record WalkEnded(Spot goal) implements EngineEvent {}

    /** The party has come to a market site for the first time. */
    record MarketOpened() implements EngineEvent {}

    /** A site has been used, and taken off the map. */
    record SiteUsed(Site site) implements EngineEvent {}

    /** A fight is over. Its monsters held the {@code lair}, unless they came from nowhere. */
    record Fought(List<MonsterSpawn> band, boolean won, Optional<Site> lair) implements EngineEvent {}

    /** A consequence has left a word to be remembered. */
    record Marked(String mark) implements EngineEvent {}
}
