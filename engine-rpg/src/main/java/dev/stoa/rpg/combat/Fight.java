package dev.stoa.rpg.combat;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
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

/** The state of one fight. {@link Combat} moves it on. */
public final class Fight implements FightView {
    private final Targeting targeting;
    private final List<Hero> heroes;
    private final List<MonsterSpawn> band;
    private List<Monster> monsters;
    private final List<HeroMemory> memories;
    private final TurnOrder order;
    private final List<Integer> escaped = new ArrayList<>();
    private int round = 1;

    private boolean fled;
    private boolean heroesHaveMoved;
    private boolean heroToMove;

    /** A fight in a snapshot. */
    public record Saved(
            @Range(min = 1) int round,
            @Range(min = 0, max = 2) int turn,
            @Size(max = 3) List<MonsterSpawn> band,
            @Size(min = 1, max = 3) List<Monster.Saved> monsters,
            List<HeroMemory> memories,
            @Size(max = 3) @OmitEmpty List<Integer> order,
            @OmitEmpty @Default("false") boolean extraTurnSpent,
            @OmitEmpty List<Integer> escaped) {}

    public Fight(Targeting targeting, List<Hero> heroes, List<MonsterSpawn> band, List<Monster> monsters) {
        this.band = band;
        this.order = new TurnOrder(heroes.size());
        this.targeting = targeting;
        this.heroes = List.copyOf(heroes);
        this.monsters = List.copyOf(monsters);
        memories = new ArrayList<>(Collections.nCopies(heroes.size(), HeroMemory.NONE));
    }

    @Override
    public List<Hero> heroes() {
        return heroes;
    }

    @Override
    public List<Monster> monsters() {
        return monsters;
    }

    /** Those of the band that have not got away, for whom a win pays. */
    public List<MonsterSpawn> beaten() {
        return IntStream.range(0, band.size())
                .filter(place -> !escaped.contains(place))
                .mapToObj(band::get)
                .toList();
    }

    /** A summoned monster may stand in the place of one of the band. */
    void escape(Monster monster) {
        int place = monsters.indexOf(monster);
        if (place >= 0 && place < band.size() && band.get(place).equals(monster.foe())) {
            escaped.add(place);
        }
        monster.escape();
    }

    /** The monsters that began the fight. */
    public List<MonsterSpawn> band() {
        return band;
    }

    @Override
    public int round() {
        return round;
    }

    @Override
    public Hero hero() {
        return heroes.get(turn());
    }

    @Override
    public HeroMemory memory() {
        return memories.get(turn());
    }

    void remember(HeroMemory memory) {
        memories.set(turn(), memory);
    }

    @Override
    public int turn() {
        return order.current();
    }

    /** The places of the heroes in the order in which they act; empty while that is the party's. */
    public List<Integer> chosenOrder() {
        return order.saved();
    }

    TurnOrder order() {
        return order;
    }

    @Override
    public List<Integer> waiting() {
        return order.waiting().stream().filter(this::engaged).toList();
    }

    @Override
    public boolean mayGainTurn() {
        return heroToMove && !order.extraTurnSpent();
    }

    /** Whether the round has come to the monsters' turn. No save falls there. */
    boolean heroesHaveMoved() {
        return heroesHaveMoved;
    }

    void giveTurnTo(int position) {
        order.moveTo(position);
        heroToMove = true;
    }

    void giveTurnToMonsters() {
        heroToMove = false;
        heroesHaveMoved = true;
    }

    void nextRound() {
        round++;
        order.nextRound();
        heroesHaveMoved = false;
    }

    void flee() {
        fled = true;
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

    /** Those of the other side who stand, and whom the targeting rule sets against a fighter. */
    List<Fighter> foesOf(FighterView fighter) {
        List<Fighter> foes = new ArrayList<>(Amounts.MOST_IN_A_SIDE);
        List<? extends Fighter> others = fighter.isHero() ? monsters : heroes;
        int own = sideOf(fighter).indexOf(fighter);
        for (int other = 0; other < others.size(); other++) {
            if (own >= 0
                    && others.get(other).standing()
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
        List<Fighter> all = new ArrayList<>(heroes);
        all.addAll(monsters);
        return all;
    }

    private List<? extends Fighter> sideOf(Combatant fighter) {
        return fighter.isHero() ? heroes : monsters;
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
        for (Fighter ally : sideOf(fighter)) {
            if (ally.standing()) {
                cover = Math.max(cover, ally.amountOf(Modifier.SHIELDS_ALLIES));
            }
        }
        return cover == 0 || ((FighterView) fighter).conditions().with(Modifier.SHIELDS_ALLIES) != null
                ? 0
                : Math.min(100, cover);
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

    /** A double to try things on. */
    Fight copy(Bestiary bestiary) {
        Fight copy = new Fight(
                targeting,
                Hero.copiesOf(heroes),
                band,
                monsters.stream()
                        .map(monster -> bestiary.restore(monster.save()))
                        .toList());
        copy.round = round;
        copy.order.restore(order.saved(), turn(), order.extraTurnSpent());
        return copy;
    }

    public Saved save() {
        return new Saved(
                round,
                turn(),
                band,
                monsters.stream().map(Monster::save).toList(),
                List.copyOf(memories),
                order.saved(),
                order.extraTurnSpent(),
                List.copyOf(escaped));
    }

    void restore(Saved saved) {
        if (saved.memories().size() != heroes.size() || saved.turn() >= heroes.size() || !engaged(saved.turn())) {
            throw new IllegalArgumentException("The fight does not fit the party.");
        }
        round = saved.round();
        escaped.addAll(saved.escaped());
        heroToMove = true;
        order.restore(saved.order(), saved.turn(), saved.extraTurnSpent());
        Collections.copy(memories, saved.memories());
    }
}
