package dev.stoa.rpg.world;

import dev.stoa.rpg.content.Scenery;
import dev.stoa.rpg.market.Market;

/** What stays the same about one map of a world from game to game. */
public record Stage(String name, String line, Market market, Scenery scenery) {}
