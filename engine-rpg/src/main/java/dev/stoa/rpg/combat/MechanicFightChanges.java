package dev.stoa.rpg.combat;

import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.FightContext;
import java.util.ArrayList;
import java.util.List;

/** What one call of a mechanic does to a fight. The effects, moves and surrenders that it asks for wait until the call has returned. */
final class MechanicFightChanges extends FightChanges implements FightContext {
    private final EffectResolver resolver;
    private final CombatMessage message;
    private final List<Runnable> waiting = new ArrayList<>(0);

    MechanicFightChanges(EffectResolver resolver, Fighter actor, CombatMessage message) {
        super(resolver, actor, Cause.NONE, message);
        this.resolver = resolver;
        this.message = message;
    }

    @Override
    public void use(Combatant user, List<Effect> effects, Combatant target) {
        List<Effect> used = List.copyOf(effects);
        waiting.add(() -> resolver.apply((Fighter) user, used, (Fighter) target, message));
    }

    @Override
    public void grantExtraMove(Combatant monster) {
        waiting.add(() -> plannedMove(monster).filter(move -> !isFoiled(move)).ifPresent(move -> {
            say(monster, () -> "uses " + ((Monster) monster).move(0).name());
            resolver.apply(move, message);
        }));
    }

    @Override
    public void surrender(Combatant monster) {
        waiting.add(() -> {
            if (monster instanceof Monster beaten && beaten.standing()) {
                beaten.escape();
                say(beaten, () -> "gives up");
            }
        });
    }

    /** Carries out what was asked for, in order. */
    void finish() {
        waiting.forEach(Runnable::run);
    }
}
