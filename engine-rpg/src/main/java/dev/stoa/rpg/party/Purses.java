package dev.stoa.rpg.party;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rule that says whose the gold, the potions and the spare gear are. */
public enum Purses {
    /** Each hero has a purse and a bag. */
    SEPARATE {
        @Override
        public <T> List<List<T>> groups(List<T> heroes) {
            List<List<T>> alone = new ArrayList<>(heroes.size());
            heroes.forEach(hero -> alone.add(List.of(hero)));
            return alone;
        }

        @Override
        public Optional<InventoryView> common(List<? extends HeroView> party) {
            return Optional.empty();
        }

        @Override
        public Optional<InventoryView> own(HeroView hero) {
            return Optional.of(hero.inventory());
        }

        @Override
        public String gold(int each, int heroes) {
            return each + " gold each";
        }

        @Override
        public String treasure(int each, int heroes) {
            return each + " gold for each hero";
        }

        @Override
        public String reward(int gold, int heroes, int experience) {
            return "Each hero gains " + gold + " gold and " + experience + " experience.";
        }

        @Override
        public String loss(int percent) {
            return "Each hero loses " + percent + "% of their gold.";
        }

        @Override
        public String rule() {
            return "Each hero has a purse of their own.";
        }
    },
    /** The party has one purse and one bag. */
    SHARED {
        @Override
        public <T> List<List<T>> groups(List<T> heroes) {
            return List.of(heroes);
        }

        @Override
        public Optional<InventoryView> common(List<? extends HeroView> party) {
            return party.isEmpty() ? Optional.empty() : Optional.of(party.get(0).inventory());
        }

        @Override
        public Optional<InventoryView> own(HeroView hero) {
            return Optional.empty();
        }

        @Override
        public String gold(int each, int heroes) {
            return (long) each * heroes + " gold";
        }

        @Override
        public String reward(int gold, int heroes, int experience) {
            return "The party gains " + gold(gold, heroes) + ", and each hero " + experience + " experience.";
        }

        @Override
        public String loss(int percent) {
            return "The party loses " + percent + "% of its gold.";
        }

        @Override
        public String rule() {
            return "The party has one purse.";
        }
    };

    /** Some heroes, grouped by the purse that they use. */
    public abstract <T> List<List<T>> groups(List<T> heroes);

    /** The bag and purse that a whole party uses. */
    public abstract Optional<InventoryView> common(List<? extends HeroView> party);

    /** The bag and purse that are one hero's alone. */
    public abstract Optional<InventoryView> own(HeroView hero);

    /** Words for a sum that is paid for each hero. */
    public abstract String gold(int each, int heroes);

    /** The same in a sentence of the log. */
    public String treasure(int each, int heroes) {
        return gold(each, heroes);
    }

    /** The sentence for what a won fight pays for each hero. */
    public abstract String reward(int gold, int heroes, int experience);

    public abstract String loss(int percent);

    public abstract String rule();

    /** Puts together what heroes with bags of their own are to share. */
    public void pool(List<Hero> party) {
        groups(party).forEach(group -> group.stream().skip(1).forEach(hero -> hero.inventory()
                .share(group.get(0).inventory())));
    }
}
