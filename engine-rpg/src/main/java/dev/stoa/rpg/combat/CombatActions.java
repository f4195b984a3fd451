package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.spi.CombatAction;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import java.util.List;

/** Describes what fighters do, for mechanics. */
public final class CombatActions {
    private record Described(CombatAction.Kind kind, String id, Combatant user, Combatant target, List<Effect> effects)
            implements CombatAction {}

    private CombatActions() {}

    static CombatAction of(CombatAction.Kind kind, String id, Combatant user, Combatant target, List<Effect> effects) {
        return new Described(kind, id, user, target, effects);
    }

    public static CombatAction attack(Combatant hero, Combatant target) {
        return of(CombatAction.Kind.ATTACK, "", hero, target, List.of());
    }

    public static CombatAction cast(Combatant hero, Spell spell, Combatant target) {
        return of(CombatAction.Kind.SPELL, spell.id(), hero, target, spell.effects());
    }

    public static CombatAction use(Combatant hero, Ability ability, Combatant target) {
        return of(CombatAction.Kind.ABILITY, ability.id(), hero, target, ability.effects());
    }

    public static CombatAction guard(FightView fight) {
        return of(
                CombatAction.Kind.GUARD,
                "",
                fight.hero(),
                fight.monsters().get(fight.targets().get(0)),
                List.of());
    }

    static CombatAction move(MonsterView monster, Combatant victim) {
        Move move = monster.move(0);
        return of(CombatAction.Kind.MOVE, move.id(), monster, victim, move.effects());
    }
}
