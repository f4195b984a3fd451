package dev.stoa.rpg.combat;

import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The state of one fight. {@link Combat} moves it on. */
public final class Fight implements FightView {
    private final Targeting targeting;
    private final List<Hero> heroes;
    private final List<MonsterSpawn> band;
    private List<Monster> monsters;
    private final List<Memory> memories;
    private int round = 1;
    private int turn;
    private boolean fled;

    /** What a hero has done in this fight: the ability's uses, and the last attack or spell with its target. */
    public record Memory(
            int abilityUses,
            Optional<String> spell,
            @Range(min = 0, max = 2) Optional<Integer> target) {
        static final Memory NONE = new Memory(0, Optional.empty(), Optional.empty());
    }

    /** A fight in a snapshot. */
    public record Saved(
            @Range(min = 1) int round,
            @Range(min = 0, max = 2) int turn,
            @Size(max = 3) List<MonsterSpawn> band,
            @Size(min = 1, max = 3) List<Monster.Saved> monsters,
            List<Memory> memories) {}

    public Fight(Targeting targeting, List<Hero> heroes, List<MonsterSpawn> band, List<Monster> monsters) {
        this.band = band;
        this.targeting = targeting;
        this.heroes = List.copyOf(heroes);
        this.monsters = List.copyOf(monsters);
        memories = new ArrayList<>(Collections.nCopies(heroes.size(), Memory.NONE));
    }

    @Override
    public List<Hero> heroes() {
        return heroes;
    }

    @Override
    public List<Monster> monsters() {
        return monsters;
    }

    /** The monsters that began the fight, for whom a win pays. */
    public List<MonsterSpawn> band() {
        return band;
    }

    @Override
    public int round() {
        return round;
    }

    @Override
    public Hero hero() {
        return heroes.get(turn);
    }

    @Override
    public Memory memory() {
        return memories.get(turn);
    }

    void remember(Memory memory) {
        memories.set(turn, memory);
    }

    @Override
    public int turn() {
        return turn;
    }

    void giveTurnTo(int hero) {
        turn = hero;
    }

    void nextRound() {
        round++;
    }

    void flee() {
        fled = true;
    }

    @Override
    public List<? extends Fighter> reach(FighterView user, Effect effect, FighterView target) {
        return switch (effect.on()) {
            case TARGET -> target.standing() ? List.of((Fighter) target) : List.of();
            case FOES -> foesOf(user);
            case SELF -> user.standing() ? List.of((Fighter) user) : List.of();
            case ALLY ->
                sideOf(user).stream()
                        .filter(Fighter::standing)
                        .min(Comparator.comparingInt(Fighter::healthPercent))
                        .stream()
                        .toList();
            case ALLIES -> sideOf(user).stream().filter(Fighter::standing).toList();
        };
    }

    public boolean fled() {
        return fled;
    }

    @Override
    public boolean faces(int hero, int monster) {
        return targeting.opposes(hero, monster)
                && heroes.get(hero).standing()
                && monsters.get(monster).standing();
    }

    /** Those whom a fighter may strike now. */
    List<Fighter> foesOf(FighterView fighter) {
        List<Fighter> foes = new ArrayList<>(Amounts.MOST_IN_A_SIDE);
        for (int hero = 0; hero < heroes.size(); hero++) {
            for (int monster = 0; monster < monsters.size(); monster++) {
                if (heroes.get(hero).equals(fighter) && faces(hero, monster)) {
                    foes.add(monsters.get(monster));
                } else if (monsters.get(monster).equals(fighter) && faces(hero, monster)) {
                    foes.add(heroes.get(hero));
                }
            }
        }
        return foes;
    }

    private List<? extends Fighter> sideOf(FighterView fighter) {
        return fighter instanceof Hero ? heroes : monsters;
    }

    public boolean over() {
        for (int hero = 0; hero < heroes.size(); hero++) {
            if (engaged(hero)) {
                return fled;
            }
        }
        return true;
    }

    public boolean won() {
        return over() && !fled && heroes.stream().anyMatch(Hero::standing);
    }

    @Override
    public @Nullable Hero victimOf(int monster) {
        Hero victim = null;
        for (int place = 0; place < heroes.size(); place++) {
            Hero hero = heroes.get(place);
            if (faces(place, monster)) {
                if (hero.conditions().has(Condition.TAUNTING)) {
                    return hero;
                }
                victim = victim == null || place == monsters.get(monster).mark() ? hero : victim;
            }
        }
        return victim;
    }

    @Override
    public int coverOf(FighterView fighter) {
        int cover = 0;
        for (Fighter ally : sideOf(fighter)) {
            if (ally.standing()) {
                cover = Math.max(cover, ally.conditions().amount(Condition.SHIELDING));
            }
        }
        return cover == 0 || fighter.conditions().has(Condition.SHIELDING) ? 0 : cover;
    }

    /** Adds a monster in a free place or in that of a fainted one, and returns whether there was room. */
    boolean admit(Monster monster) {
        List<Monster> joined = new ArrayList<>(monsters);
        if (joined.size() < Amounts.MOST_IN_A_SIDE) {
            joined.add(monster);
        } else {
            monsters.stream()
                    .filter(other -> !other.standing())
                    .findFirst()
                    .ifPresent(fainted -> joined.set(joined.indexOf(fainted), monster));
        }
        monsters = List.copyOf(joined);
        return monsters.contains(monster);
    }

    public Saved save() {
        return new Saved(round, turn, band, monsters.stream().map(Monster::save).toList(), List.copyOf(memories));
    }

    void restore(Saved saved) {
        if (saved.memories().size() != heroes.size() || saved.turn() >= heroes.size() || !engaged(saved.turn())) {
            throw new IllegalArgumentException("The fight does not fit the party.");
        }
        round = saved.round();
        turn = saved.turn();
        Collections.copy(memories, saved.memories());
    }
}
