package dev.stoa.rpg.combat;

import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.FightContext;
import java.util.ArrayList;
import java.util.List;

/** What one call of a mechanic does to a fight. The effects that it asks for wait until the call has returned. */
final class MechanicFightChanges extends FightChanges implements FightContext {
    private final List<Use> uses = new ArrayList<>(0);

    record Use(Fighter user, List<Effect> effects, Fighter target) {}

    MechanicFightChanges(EffectResolver resolver, Fighter actor, CombatMessage message) {
        super(resolver, actor, Cause.NONE, message);
    }

    @Override
    public void use(Combatant user, List<Effect> effects, Combatant target) {
        uses.add(new Use((Fighter) user, List.copyOf(effects), (Fighter) target));
    }

    @Override
    public void surrender(Combatant monster) {
        if (monster instanceof Monster beaten && beaten.standing()) {
            beaten.escape();
            say(beaten, () -> "gives up");
        }
    }

    List<Use> uses() {
        return uses;
    }
}
