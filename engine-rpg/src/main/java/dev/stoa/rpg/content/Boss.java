package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.stream.Stream;

@Doc("Another boss for a region. A road meets one of a region's bosses.")
public record Boss(
        @Doc("What packs call it.") String id,

        @Doc("The region whose exit it may hold.") @Ref(Region.class)
        String region,

        @Doc("The monster.") @Ref(MonsterKind.class) String monster,

        @Doc("The monsters beside it, as far as the party's size allows.") @Ref(MonsterKind.class) @Size(max = 2)
        List<String> escort,

        @Doc("The line with which the fight opens.") @Size(max = 200) @Default("")
        String line)
        implements Entry {
    /** The one that a region names itself. */
    public static Boss of(Region region) {
        return new Boss(region.id(), region.id(), region.boss(), region.escort(), region.bossLine());
    }

    /** All that a road may meet in a region. */
    public static List<Boss> allOf(Region region, Content content) {
        return Stream.concat(
                        Stream.of(of(region)), content.all(Boss.class).stream().filter(boss -> boss.region()
                                .equals(region.id())))
                .toList();
    }

    /** With the escort of the last band that it leads, if there is one. */
    public Boss among(List<RoadBand> bands) {
        return bands.stream()
                .map(RoadBand::monsters)
                .filter(band -> band.get(0).equals(monster))
                .reduce((earlier, later) -> later)
                .map(band -> new Boss(id, region, monster, band.subList(1, band.size()), line))
                .orElse(this);
    }
}
