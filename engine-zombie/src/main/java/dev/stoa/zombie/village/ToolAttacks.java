package dev.stoa.zombie.village;

import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.ring.AttackResolver;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.ring.PlainRing;
import java.util.List;

/** The attacks of one round: the rulebook's, with each attacker's own rolls, and with the tools that are at work. */
record ToolAttacks(Kinds kinds, RollTable rolls, Toolbox tools, Village village) implements AttackResolver {
    @Override
    public Person attack(Person attacker, Person target) {
        Person attacked = PlainRing.attack(kinds, rolls.of(attacker.seat(), village.round() + 1), attacker, target);
        if (village.effects().isEmpty() || attacked.equals(target)) {
            return attacked;
        }
        boolean converted = !attacked.kind().equals(target.kind());
        for (Tool guard : effectsOn(target)) {
            if (guard.wall()) {
                return target;
            }
            converted &= !guard.immune();
        }
        return converted ? attacked : target.hurt(damage(attacker, target));
    }

    private int damage(Person attacker, Person target) {
        int damage = kinds.rule(attacker.kind(), target.kind()).damage();
        for (Tool tool : effectsOn(attacker)) {
            damage = Math.min(Kind.MAX_HEALTH, damage * tool.damageFactor());
        }
        return damage;
    }

    private List<Tool> effectsOn(Person person) {
        return tools.effectsAt(village, village.placeOf(person.seat()));
    }
}
