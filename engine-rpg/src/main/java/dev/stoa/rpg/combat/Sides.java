package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The heroes and the monsters of a fight, and who can strike whom. */
public final class Sides implements SidesView {
    private final Targeting targeting;
    private final List<Hero> heroes;
    private List<Monster> monsters;
    private List<Fighter> everyone;

    Sides(Targeting targeting, List<Hero> heroes, List<Monster> monsters) {
        this.targeting = targeting;
        this.heroes = List.copyOf(heroes);
        this.monsters = List.copyOf(monsters);
        this.everyone = joined(heroes, monsters);
    }

    private static List<Fighter> joined(List<Hero> heroes, List<Monster> monsters) {
        List<Fighter> all = new ArrayList<>(heroes);
        all.addAll(monsters);
        return all;
    }

    List<Hero> heroes() {
        return heroes;
    }

    List<Monster> monsters() {
        return monsters;
    }

    @Override
    public List<? extends Fighter> reach(FighterView user, Effect.Aim aim, FighterView target) {
        return reach(user, aim, target, false);
    }

    /** One who has fainted reaches no foes, except with a {@code partingBlow}. */
    List<? extends Fighter> reach(FighterView user, Effect.Aim aim, FighterView target, boolean partingBlow) {
        return switch (aim) {
            case TARGET -> target.standing() ? List.of((Fighter) target) : List.of();
            case FOES -> user.standing() || partingBlow ? foesOf(user) : List.of();
            case OTHERS ->
                reach(user, Effect.Aim.FOES, target, partingBlow).stream()
                        .filter(foe -> !foe.equals(target))
                        .toList();
            case SELF -> user.standing() || partingBlow ? List.of((Fighter) user) : List.of();
            case ALLY -> mostWounded(standing(sideOf(user)));
            case ALLIES -> standing(sideOf(user));
        };
    }

    @Override
    public boolean faces(int hero, int monster) {
        return targeting.opposes(hero, monster)
                && heroes.get(hero).standing()
                && monsters.get(monster).standing();
    }

    /** Those of the other side who stand, and whom the targeting rule sets against a fighter. */
    List<Fighter> foesOf(FighterView fighter) {
        List<Fighter> foes = new ArrayList<>(Amounts.MOST_IN_A_SIDE);
        List<? extends Fighter> others = fighter.isHero() ? monsters : heroes;
        int own = sideOf(fighter).indexOf(fighter);
        if (own < 0) {
            return foes; // A newcomer has taken its place.
        }
        for (int other = 0; other < others.size(); other++) {
            if (others.get(other).standing()
                    && (fighter.isHero() ? targeting.opposes(own, other) : targeting.opposes(other, own))) {
                foes.add(others.get(other));
            }
        }
        return foes;
    }

    /** The target of what is aimed at nobody: the first foe, or with none left, the first of the other side. */
    Fighter firstFoeOf(FighterView fighter) {
        List<Fighter> foes = foesOf(fighter);
        return foes.isEmpty() ? (fighter.isHero() ? monsters : heroes).get(0) : foes.get(0);
    }

    /** The heroes, and then the monsters. */
    List<Fighter> everyone() {
        return everyone;
    }

    private List<? extends Fighter> sideOf(Combatant fighter) {
        return fighter.isHero() ? heroes : monsters;
    }

    @Override
    public @Nullable Hero victimOf(int monster) {
        Hero victim = null;
        for (int place = 0; place < heroes.size(); place++) {
            Hero hero = heroes.get(place);
            if (faces(place, monster)) {
                if (hero.conditions().with(Modifier.DRAWS_BLOWS) != null) {
                    return hero;
                }
                victim = victim == null || place == monsters.get(monster).mark() ? hero : victim;
            }
        }
        return victim;
    }

    @Override
    public int coverOf(Combatant fighter) {
        int cover = 0;
        List<? extends Fighter> side = sideOf(fighter);
        for (int place = 0; place < side.size(); place++) {
            Fighter ally = side.get(place);
            cover = Math.max(cover, ally.standing() ? ally.amountOf(Modifier.SHIELDS_ALLIES) : 0);
        }
        return cover == 0 || ((FighterView) fighter).conditions().with(Modifier.SHIELDS_ALLIES) != null
                ? 0
                : Math.min(100, cover);
    }

    /** Adds a monster in a free place or in that of a fainted one, and returns whether there was room. */
    boolean admit(Monster monster) {
        int place = monsters.size() < Amounts.MOST_IN_A_SIDE
                ? monsters.size()
                : IntStream.range(0, monsters.size())
                        .filter(other -> !monsters.get(other).standing())
                        .findFirst()
                        .orElse(-1);
        if (place < 0) {
            return false;
        }
        monsters = IntStream.range(0, Math.max(monsters.size(), place + 1))
                .mapToObj(each -> each == place ? monster : monsters.get(each))
                .toList();
        everyone = joined(heroes, monsters);
        return true;
    }

    @Override
    public boolean engaged(int hero) {
        for (int monster = 0; monster < monsters.size(); monster++) {
            if (faces(hero, monster)) {
                return true;
            }
        }
        return false;
    }

    Sides copy(Bestiary bestiary) {
        return new Sides(
                targeting,
                Hero.copiesOf(heroes),
                monsters.stream()
                        .map(monster -> bestiary.restore(monster.save()))
                        .toList());
    }

    boolean anyHeroStands() {
        for (Hero hero : heroes) {
            if (hero.standing()) {
                return true;
            }
        }
        return false;
    }

    private static List<Fighter> standing(List<? extends Fighter> side) {
        List<Fighter> standing = new ArrayList<>(side);
        standing.removeIf(fighter -> !fighter.standing());
        return standing;
    }

    private static List<Fighter> mostWounded(List<Fighter> some) {
        return some.isEmpty() ? some : List.of(Collections.min(some, Comparator.comparingInt(Fighter::healthPercent)));
    }
}
