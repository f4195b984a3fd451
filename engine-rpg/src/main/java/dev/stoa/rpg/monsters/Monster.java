package dev.stoa.rpg.monsters;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.SecondPhase;
import dev.stoa.rpg.fighter.Conditions;
import dev.stoa.rpg.fighter.Fighter;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** A monster in a fight, with the move that it means to make next. */
public final class Monster extends Fighter implements MonsterView {

    private final MonsterSpawn foe;
    private final boolean boss;
    private final int minDamage;
    private final int maxDamage;
    private final int defence;
    private Species species;
    private boolean changed;
    private boolean gone;
    private int step;
    private int mark;

    /** A monster in a snapshot. */
    public record Saved(
            MonsterSpawn foe,
            int health,
            @Range(min = 0) int step,
            @Range(min = 0, max = 2) int mark,
            List<Conditions.Timed> conditions,
            @OmitEmpty @Default("false") boolean changed,
            @OmitEmpty @Default("false") boolean gone) {}

    Monster(
            Species species,
            MonsterSpawn foe,
            boolean boss,
            int maxHealth,
            int damagePercent,
            IntUnaryOperator toLevel) {
        super(Math.max(1, maxHealth - foe.wounds()), maxHealth);
        this.species = species;
        this.foe = foe;
        this.boss = boss;
        minDamage = Amounts.percent(toLevel.applyAsInt(species.kind().minDamage()), damagePercent);
        maxDamage = Amounts.percent(toLevel.applyAsInt(species.kind().maxDamage()), damagePercent);
        defence = toLevel.applyAsInt(species.kind().defence());
        species.traits().forEach(conditions()::addTrait);
    }

    @Override
    public Species species() {
        return species;
    }

    @Override
    public boolean isBoss() {
        return boss;
    }

    public MonsterSpawn foe() {
        return foe;
    }

    @Override
    public String name() {
        return species.kind().name();
    }

    @Override
    public int level() {
        return foe.level();
    }

    @Override
    public int minDamage() {
        return minDamage;
    }

    @Override
    public int maxDamage() {
        return maxDamage;
    }

    @Override
    public int defence() {
        return defence;
    }

    @Override
    public int dodge() {
        return species.kind().dodge();
    }

    @Override
    public Move move(int ahead) {
        return species.pattern()
                .get(Math.floorMod(step + ahead, species.pattern().size()));
    }

    /** The index of its next move in its pattern. */
    public int step() {
        return step;
    }

    public void advance(int moves) {
        step = Math.floorMod(step + moves, species.pattern().size());
    }

    /** The place in the party of the hero whom it has picked. */
    public int mark() {
        return mark;
    }

    public void mark(int hero) {
        mark = hero;
    }

    /** Enters its second phase if that is due, and gives it. */
    public Optional<SecondPhase> changeIfDue() {
        Species.Change change = species.change().orElse(null);
        if (change == null || healthPercent() >= change.phase().below()) {
            return Optional.empty();
        }
        undergo(change);
        return Optional.of(change.phase());
    }

    private void undergo(Species.Change change) {
        species = change.into();
        species.traits().forEach(conditions()::addTrait);
        changed = true;
        step = 0;
    }

    @Override
    public boolean gone() {
        return gone;
    }

    public void escape() {
        hurt(health());
        gone = true;
    }

    public Saved save() {
        return new Saved(foe, health(), step, mark, conditions().save(), changed, gone);
    }

    void restore(Saved saved, Content content) {
        gone = saved.gone();
        if (saved.changed()) {
            species.change().ifPresent(this::undergo);
        }
        hurt(health());
        heal(Math.max(0, saved.health()));
        advance(saved.step() % species.pattern().size());
        mark = saved.mark();
        conditions().restore(saved.conditions(), content);
    }
}
