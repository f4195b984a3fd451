package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.HeldTrigger;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Trigger;
import dev.stoa.rpg.content.TriggerSource;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.spi.Combatant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The triggers that one deed has set off, first come first served. Every chain ends: no trigger goes off through its own doing,
 * however indirectly, and only so many go off through other triggers.
 */
final class TriggerQueue {
    static final int MOST_CHAINED = 30;

    private final FightView fight;
    private final List<Firing> waiting = new ArrayList<>(0);
    private @Nullable Firing current;
    private int chained;

    /** A trigger that is to go off, and the one that set it off, if any did. */
    record Firing(
            Fighter owner,
            TriggerSource source,
            Trigger trigger,
            Fighter target,
            Cause blow,
            @Nullable Firing cause) {
        /** How the log begins its line. */
        String deed() {
            return source instanceof Relic
                    ? source.name()
                    : source instanceof Condition
                            ? "Since " + owner.name() + " is " + source.name()
                            : owner.name() + "'s " + source.name();
        }

        private boolean isOrFollows(Fighter otherOwner, Trigger other) {
            return (owner.equals(otherOwner) && trigger.equals(other))
                    || (cause != null && cause.isOrFollows(otherOwner, other));
        }
    }

    TriggerQueue(FightView fight) {
        this.fight = fight;
    }

    /** Requirements are tested now, and not when the trigger goes off. */
    void raise(Moment moment, Fighter owner, Fighter target, Impact impact) {
        List<HeldTrigger> triggers = owner.triggers();
        for (int i = 0; i < triggers.size(); i++) {
            HeldTrigger held = triggers.get(i);
            Trigger trigger = held.trigger();
            if (trigger.when() == moment
                    && trigger.signal().equals(impact.signal())
                    && (!(held.source() instanceof Relic) || !moment.isShared() || leads(owner))
                    && trigger.holds(owner, target, impact.element(), fight.round())
                    && (current == null || (!current.isOrFollows(owner, trigger) && chained++ < MOST_CHAINED))) {
                waiting.add(new Firing(owner, held.source(), trigger, target, impact.cause(), current));
            }
        }
    }

    private boolean leads(Fighter hero) {
        return fight.heroes().stream()
                .filter(Combatant::standing)
                .findFirst()
                .filter(hero::equals)
                .isPresent();
    }

    /** The blow behind the trigger that is going off. */
    Cause cause() {
        return current == null ? Cause.NONE : current.blow();
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    void drain(Consumer<Firing> fire) {
        for (int next = 0; next < waiting.size(); next++) {
            current = waiting.get(next);
            fire.accept(current);
        }
        waiting.clear();
        current = null;
        chained = 0;
    }

    boolean isFiring() {
        return current != null;
    }

    boolean isAt(Moment moment) {
        return current != null && current.trigger().when() == moment;
    }
}
