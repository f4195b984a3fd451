package dev.stoa.rpg.combat;

import java.util.List;
import java.util.stream.IntStream;

/** The rule that says who faces whom. Heroes and monsters are given by their places in their sides. */
public interface Targeting {
    /** Whether the two may strike each other while both stand. */
    boolean opposes(int hero, int monster);

    /** The monsters of a band that meet a party. Where they are paired off, that is one for each hero. */
    default <T> List<T> against(int heroes, List<T> band) {
        return band;
    }

    /** Each hero fights the monster in the same place, and no other. */
    Targeting PAIRED = new Targeting() {
        @Override
        public boolean opposes(int hero, int monster) {
            return hero == monster;
        }

        @Override
        public <T> List<T> against(int heroes, List<T> band) {
            return band.size() == heroes
                    ? band
                    : IntStream.range(0, heroes)
                            .mapToObj(place -> band.get(place % band.size()))
                            .toList();
        }
    };

    /** Anyone may strike anyone. */
    Targeting FREE = (hero, monster) -> true;
}
