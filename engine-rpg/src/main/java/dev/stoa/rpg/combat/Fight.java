package dev.stoa.rpg.combat;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import dev.stoa.rpg.mechanics.FightRulings;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.monsters.Bestiary;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.monsters.MonsterSpawn;
import dev.stoa.rpg.party.Hero;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** How far one fight has come, and what is saved of it. {@link Combat} moves it on. */
public final class Fight implements FightView {

    private final List<MonsterSpawn> band;
    private final Sides sides;
    /** Those that extensions have added. */
    private final List<MechanicSlot<?>> mechanics;

    private final FightRulings rulings;
    private final List<HeroMemory> memories;
    private final TurnOrder order;
    private final List<Integer> escaped = new ArrayList<>();
    private int round = 1;

    private boolean fled;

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

    Fight(Sides sides, List<MonsterSpawn> band, List<MechanicSlot<?>> mechanics) {
        this.sides = sides;
        this.band = band;
        this.mechanics = mechanics;
        this.rulings = FightRulings.of(mechanics);
        this.order = new TurnOrder(sides.heroes().size());
        this.memories = new ArrayList<>(Collections.nCopies(sides.heroes().size(), HeroMemory.NONE));
    }

    @Override
    public Sides sides() {
        return sides;
    }

    @Override
    public List<Hero> heroes() {
        return sides.heroes();
    }

    @Override
    public List<Monster> monsters() {
        return sides.monsters();
    }

    @Override
    public List<MechanicSlot<?>> mechanics() {
        return mechanics;
    }

    @Override
    public FightRulings rulings() {
        return rulings;
    }

    /** Those of the band that have not got away, for whom a win pays. */
    public List<MonsterSpawn> beaten() {
        return escaped.isEmpty()
                ? band
                : IntStream.range(0, band.size())
                        .filter(place -> !escaped.contains(place))
                        .mapToObj(band::get)
                        .toList();
    }

    @Override
    public boolean hasAnyEscaped() {
        return !escaped.isEmpty();
    }

    /** A summoned monster may stand in the place of one of the band. */
    void escape(Monster monster) {
        int place = monsters().indexOf(monster);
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
        return heroes().get(turn());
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
        return order.waiting().stream().filter(sides::engaged).toList();
    }

    @Override
    public boolean mayGainTurn() {
        return order.mayGainTurn();
    }

    void nextRound() {
        round++;
        order.nextRound();
    }

    void flee() {
        fled = true;
    }

    public boolean fled() {
        return fled;
    }

    public boolean over() {
        for (int hero = 0; hero < heroes().size(); hero++) {
            if (sides.engaged(hero)) {
                return fled;
            }
        }
        return true;
    }

    public boolean won() {
        return over() && !fled && sides.anyHeroStands();
    }

    /** A copy for a forecast. */
    Fight copy(Bestiary bestiary) {
        return with(
                sides.copy(bestiary),
                mechanics.stream().<MechanicSlot<?>>map(MechanicSlot::copy).toList());
    }

    /** The same moment with other fighters or states. It has an order of its own. */
    Fight with(Sides fighters, List<MechanicSlot<?>> states) {
        Fight other = new Fight(fighters, band, states);
        other.round = round;
        other.order.restore(order.saved(), turn(), order.extraTurnSpent());
        return other;
    }

    public Saved save() {
        return new Saved(
                round,
                turn(),
                band,
                monsters().stream().map(Monster::save).toList(),
                List.copyOf(memories),
                order.saved(),
                order.extraTurnSpent(),
                List.copyOf(escaped));
    }

    void restore(Saved saved) {
        if (saved.memories().size() != heroes().size()
                || saved.turn() >= heroes().size()
                || !sides.engaged(saved.turn())) {
            throw new IllegalArgumentException("The fight does not fit the party.");
        }
        round = saved.round();
        escaped.addAll(saved.escaped());

        order.restore(saved.order(), saved.turn(), saved.extraTurnSpent());
        order.resume();
        Collections.copy(memories, saved.memories());
    }
}
