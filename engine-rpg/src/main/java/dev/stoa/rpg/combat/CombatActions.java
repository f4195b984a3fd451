package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import java.util.List;

/** Describes what fighters do, for mechanics. */
public final class CombatActions {
    private record Described(ActionView.Kind kind, String id, Combatant user, Combatant target, List<Effect> effects)
            implements ActionView {}

    private CombatActions() {}

    static ActionView of(ActionView.Kind kind, String id, Combatant user, Combatant target, List<Effect> effects) {
        return new Described(kind, id, user, target, effects);
    }

    public static ActionView attack(Combatant hero, Combatant target) {
        return of(ActionView.Kind.ATTACK, "", hero, target, List.of());
    }

    public static ActionView cast(Combatant hero, Spell spell, Combatant target) {
        return of(ActionView.Kind.SPELL, spell.id(), hero, target, spell.effects());
    }

    public static ActionView use(Combatant hero, Ability ability, Combatant target) {
        return of(ActionView.Kind.ABILITY, ability.id(), hero, target, ability.effects());
    }

    public static ActionView guard(FightView fight) {
        return of(
                ActionView.Kind.GUARD,
                "",
                fight.hero(),
                fight.monsters().get(fight.targets().get(0)),
                List.of());
    }

    static ActionView move(MonsterView monster, Combatant victim) {
        Move move = monster.move(0);
        return of(ActionView.Kind.MOVE, move.id(), monster, victim, move.effects());
    }
}
