package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;

@Doc("The size and the sites of every region on a road, in place of the regions' own.")
public record RoadMap(
        @Doc("The rooms from west to east.") @Range(min = 2, max = 12)
        int columns,

        @Doc("The rooms from north to south.") @Range(min = 2, max = 12)
        int rows,

        @Doc("The passes beyond those that join all the rooms.") @Range(min = 0, max = 50)
        int loops,

        @Doc("The optional, stronger bands.") @Range(min = 0, max = 50)
        int elites,

        @Doc("The fewest chests.") @Range(min = 0, max = 50) int chests,
        @Doc("The shrines.") @Range(min = 0, max = 50) int shrines,

        @Doc("Whether the party sees the whole map from the start.") @Default("false")
        boolean known) {
    public Region applyTo(Region region) {
        return new Region(
                region.id(),
                region.name(),
                region.description(),
                region.route(),
                region.minLevel(),
                region.maxLevel(),
                region.families(),
                region.tags(),
                region.boss(),
                region.escort(),
                region.bossLine(),
                columns,
                rows,
                loops,
                region.encounters(),
                region.bandSize(),
                elites,
                chests,
                shrines,
                region.landmarks(),
                region.scenery());
    }
}
