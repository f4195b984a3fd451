package dev.stoa.rpg.party;

import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.HeroClass;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.fighter.FighterView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A member of the party, to be read. */
public interface HeroView extends FighterView {

    HeroClass heroClass();

    /** The signature ability, if the class and the scenario have one. */
    Optional<Ability> ability();

    /** The abilities that perks have taught. */
    List<Ability> skills();

    /** The signature ability, and then the skills. */
    default List<Ability> abilities() {
        if (skills().isEmpty()) {
            return ability().map(List::of).orElse(List.of());
        }
        List<Ability> all = new ArrayList<>(skills());
        ability().ifPresent(own -> all.add(0, own));
        return all;
    }

    InventoryView inventory();

    List<Perk> perks();

    int experience();

    int experienceNeeded();

    int strength();

    int agility();

    @Override
    default boolean isHero() {
        return true;
    }

    @Override
    default int gold() {
        return inventory().money();
    }

    @Override
    default List<Spell> spells() {
        return inventory().spells();
    }

    /** What a potion would add to one of its stats. */
    default int gainFrom(Potion potion, Stat stat) {
        return switch (stat) {
            case HEALTH -> Math.min(potion.amount(), wounds());
            case MAGIC -> Math.min(potion.amount(), maxMagic() - magic());
            default -> potion.amount();
        };
    }
}
