package dev.stoa.rpg.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rule by which a party explores, and travels to known places. */
public enum Navigation {
    /** Steps are free, so it seeks out the weakest monsters, and travels only where none bar the way. */
    FREE {
        @Override
        int rank(Site band) {
            return band.level();
        }

        @Override
        public @Nullable String whyNotThrough(AreaView area, Spot goal) {
            return "monsters bar the way";
        }
    },
    /** Steps count, so it seeks out the nearest monsters, and travels up to those that bar the way. */
    THRIFTY {
        @Override
        int rank(Site band) {
            return 0;
        }

        @Override
        public @Nullable String whyNotThrough(AreaView area, Spot goal) {
            List<Spot> way = area.wayTo(goal);
            if (way.isEmpty()) {
                return "cut off";
            }
            return area.bandsOn(way).get(0).spot().equals(way.get(0)) ? "fight first" : null;
        }
    };

    /** Exploring leads to the band with the lowest rank, and of those to the nearest. */
    abstract int rank(Site band);

    /** Why the party cannot set out for a goal that no safe way reaches, or null if it can. */
    public abstract @Nullable String whyNotThrough(AreaView area, Spot goal);
}
