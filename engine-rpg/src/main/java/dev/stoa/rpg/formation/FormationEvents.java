package dev.stoa.rpg.formation;

import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.CombatAction;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.FightContext;
import dev.stoa.rpg.spi.FightEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What a formation makes of the events of a fight. */
record FormationEvents(FormationRules rules, MonsterPlanner planner) {
    Battlefield on(FightEvent event, Battlefield field, FightContext context) {
        if (event instanceof FightEvent.Started) {
            return lineUp(field);
        }

        // After an action, its triggers may yet bring help.
        if (!(event instanceof FightEvent.Acted)) {
            giveUpIfBeaten(field, context);
        }
        if (field.standing(false).isEmpty()) {
            return field;
        }
        if (event instanceof FightEvent.RoundStarted) {
            field.standing(true)
                    .forEach(hero -> context.signal(
                            Signals.roundIn(field.placeOf(hero).row()),
                            hero,
                            field.standing(false).get(0)));
            return field.with(field.state().withStepped(false).withNoRecentDamage());
        }
        if (event instanceof FightEvent.MovesShown) {
            return plan(field, context);
        }
        if (event instanceof FightEvent.Joined joined) {
            return planner.admit(field, joined.monster());
        }
        if (event instanceof FightEvent.Hit hit) {
            return afterHit(field, hit);
        }
        if (event instanceof FightEvent.Fainted fall && !fall.fighter().isHero()) {
            return earn(field, fall.fighter(), "is down", context);
        }
        if (event instanceof FightEvent.Acted acted) {
            return acted.action().user().isHero()
                    ? afterHero(field, acted.action(), context)
                    : afterMonster(field, acted, context);
        }
        return field;
    }

    /** Each fighter has a lane to itself. Heroes who fight from afar start at the back, and monsters in the row of their first move. */
    private Battlefield lineUp(Battlefield field) {
        Function<Combatant, FieldRow> row = fighter -> fighter.isHero()
                ? (fightsFromAfar(fighter) ? FieldRow.BACK : FieldRow.FRONT)
                : planner.rowFor(fighter, field.battle()).orElse(FieldRow.FRONT);
        Function<Boolean, List<FormationState.Unit>> units = ofHeroes -> field.side(ofHeroes).stream()
                .map(fighter -> FormationState.Unit.at(new Place(field.indexOf(fighter), row.apply(fighter))))
                .toList();
        return field.with(new FormationState(
                units.apply(true),
                units.apply(false),
                List.of(),
                Math.min(rules.nerve(), rules.mostNerve()),
                false,
                field.state().fights()));
    }

    private boolean fightsFromAfar(Combatant hero) {
        return rules.hasBow(hero) || (!hero.spells().isEmpty() && hero.maxMagic() > 2L * hero.minDamage());
    }

    private Battlefield plan(Battlefield before, FightContext context) {
        Battlefield field = planner.plan(before);
        for (Combatant monster : field.standing(false)) {
            Place place = field.placeOf(monster);
            if (context.round() > 1 && !place.equals(before.placeOf(monster))) {
                context.say(
                        monster,
                        () -> place.row() == before.placeOf(monster).row()
                                ? "steps aside"
                                : "goes to the " + place.row().word() + " row");
            }
        }
        return field;
    }

    /** One monster alone would be no threat to a party that can step aside, so it gives up. So does the escort of a fallen boss. */
    private static void giveUpIfBeaten(Battlefield field, FightContext context) {
        List<? extends Combatant> all = field.side(false);
        List<? extends Combatant> standing = field.standing(false);
        boolean beaten = all.stream().anyMatch(Combatant::isBoss)
                ? standing.stream().noneMatch(Combatant::isBoss)
                : standing.size() == 1 && all.size() > 1;
        if (beaten && !field.standing(true).isEmpty()) {
            standing.forEach(context::surrender);
        }
    }

    private static Battlefield afterHit(Battlefield field, FightEvent.Hit hit) {
        FormationState.Unit unit = field.unitOf(hit.target());
        return field.with(
                hit.target(),
                new FormationState.Unit(
                        unit.place(), Math.min(Blow.MAX_DAMAGE, unit.hurt() + hit.damage()), unit.justFell()));
    }

    private Battlefield afterHero(Battlefield before, CombatAction action, FightContext context) {
        Battlefield field = before.with(before.state().withNoRecentDamage());
        if (action.kind() == CombatAction.Kind.SPELL) {
            Splash.of(rules, field, action).ifPresent(splash -> splash.victims()
                    .forEach(other -> context.use(action.user(), List.of(splash), other)));
        }
        if (action.kind() == CombatAction.Kind.ABILITY) {
            context.signal(
                    Signals.SKILL,
                    action.user(),
                    action.target().standing()
                            ? action.target()
                            : field.standing(false).get(0));
            return field.with(Nerve.add(field.state(), -rules.skill(action.id()).cost(), rules));
        }
        return action.kind() == CombatAction.Kind.GUARD && field.isMarked(action.user())
                ? earn(field, action.user(), "stands firm", context)
                : field;
    }

    private Battlefield afterMonster(Battlefield before, FightEvent.Acted acted, FightContext context) {
        Combatant monster = acted.action().user();
        Optional<Threat> missed = before.threatOf(monster)
                .filter(threat -> threat.pattern() != BlowPattern.NONE
                        && acted.reached().stream().noneMatch(Combatant::isHero));
        Battlefield field = before.with(before.state().withoutThreatOf(before.indexOf(monster)));
        for (Combatant struck : acted.reached()) {
            field = struck.standing()
                    ? field
                    : field.with(
                            struck,
                            new FormationState.Unit(
                                    field.placeOf(struck), field.unitOf(struck).hurt(), true));
        }
        missed.ifPresent(threat -> context.signal(Signals.MISS, context.heroes().get(threat.hero()), monster));
        return missed.isPresent() ? earn(field, monster, "has missed the party", context) : field;
    }

    private Battlefield earn(Battlefield field, Combatant fighter, String why, FightContext context) {
        FormationState richer = Nerve.add(field.state(), 1, rules);
        if (richer.nerve() > field.state().nerve()) {
            context.say(fighter, () -> why + ", +1 nerve");
        }
        return field.with(richer);
    }
}
