package dev.stoa.rpg.formation;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** As a round begins, each monster goes to the row that its move needs, and then aims at a hero's place. */
final class MonsterPlanner {
    private final Map<String, MoveAim> aims = new HashMap<>();

    MonsterPlanner(Content content) {
        content.all(MoveAim.class).forEach(aim -> aim.moves().forEach(move -> aims.put(move, aim)));
    }

    Optional<MoveAim> writtenAim(String move) {
        return Optional.ofNullable(aims.get(move));
    }

    private MoveAim aimOf(ActionView move) {
        return writtenAim(move.id()).orElseGet(() -> MoveAim.usualFor(move));
    }

    /** The row that a monster's next move needs, if any. */
    Optional<FieldRow> rowFor(Combatant monster, Battle battle) {
        return battle.plannedMove(monster).map(this::aimOf).flatMap(MoveAim::from);
    }

    Battlefield plan(Battlefield before) {
        Battlefield field = before.with(before.state().withThreats(List.of()));
        for (Combatant monster : before.standing(false)) {
            Place place = field.placeOf(monster);
            FieldRow row = rowFor(monster, field.battle()).orElse(place.row());
            field = row == place.row()
                    ? field
                    : field.moved(monster, field.freePlace(monster, new Place(place.lane(), row)));
        }
        // First aim those who want a hero at the back, and so have little choice. Then come shooters, for whom others
        // may have to make way.
        Battlefield placed = field;
        for (Combatant monster : before.standing(false).stream()
                .sorted(Comparator.<Combatant, Boolean>comparing(each -> !aimsAtTheBack(each, placed.battle()))
                        .thenComparing(each -> placed.placeOf(each).row() == FieldRow.FRONT))
                .toList()) {
            field = aim(field, monster);
        }
        return field;
    }

    private boolean aimsAtTheBack(Combatant monster, Battle battle) {
        return battle.plannedMove(monster).map(this::aimOf).flatMap(MoveAim::at).equals(Optional.of(FieldRow.BACK));
    }

    /** Gives a summoned monster a place, and aims its move. */
    Battlefield admit(Battlefield before, Combatant monster) {
        int index = before.indexOf(monster);
        Place place = before.freePlace(
                monster, new Place(index, rowFor(monster, before.battle()).orElse(FieldRow.FRONT)));
        return aim(
                before.with(before.state().withoutThreatOf(index)).with(monster, old -> FormationState.Unit.at(place)),
                monster);
    }

    /** A monster whose move turns on whoever strikes it aims anew, at that hero's place. */
    Battlefield provoke(Battlefield field, ActionView blow) {
        Combatant monster = blow.target();
        boolean struck =
                switch (blow.kind()) {
                    case ATTACK, SPELL -> true;
                    case ABILITY -> blow.effects().stream().anyMatch(effect -> effect.on() == Effect.Aim.TARGET);
                    default -> false;
                };
        if (!struck || field.threatOf(monster).filter(Threat::turns).isEmpty()) {
            return field;
        }
        return field.battle()
                .plannedMove(monster)
                .map(move -> threat(field, move, blow.user()))
                .map(turned -> field.with(field.state()
                        .withThreats(field.state().threats().stream()
                                .map(old -> old.monster() == turned.monster() ? turned : old)
                                .toList())))
                .orElse(field);
    }

    private Battlefield aim(Battlefield field, Combatant monster) {
        return field.battle()
                .plannedMove(monster)
                .map(move -> bestThreat(field, move))
                .map(threat -> makeWay(
                        field.with(field.state()
                                .withThreats(Stream.concat(field.state().threats().stream(), Stream.of(threat))
                                        .toList())),
                        threat))
                .orElse(field);
    }

    /**
     * It aims at the hero whom the fewest moves threaten so far, so that no one step answers them all. Of equals it takes one for whom it would hit
     * none of its own, and then the one whom the dice have picked.
     */
    private Threat bestThreat(Battlefield field, ActionView move) {
        Optional<FieldRow> row = aimOf(move).at();
        List<? extends Combatant> all = field.standing(true);
        List<? extends Combatant> inRow = all.stream()
                .filter(hero -> row.equals(Optional.of(field.placeOf(hero).row())))
                .toList();
        Combatant victim = Collections.min(
                inRow.isEmpty() ? all : inRow,
                Comparator.<Combatant>comparingLong(hero -> field.state().threats().stream()
                                .filter(threat -> field.struckBy(threat).contains(hero))
                                .count())
                        .thenComparing(hero -> !field.struckBy(threat(field, move, hero)).stream()
                                .allMatch(Combatant::isHero))
                        .thenComparing(hero -> !hero.equals(move.target())));
        return threat(field, move, victim);
    }

    private Threat threat(Battlefield field, ActionView move, Combatant hero) {
        MoveAim aim = aimOf(move);
        Place own = field.placeOf(move.user());
        Place centre = field.placeOf(hero);
        // A boss is too large to strike one place alone.
        BlowPattern pattern =
                move.user().isBoss() && aim.pattern() == BlowPattern.PLACE ? BlowPattern.LANE : aim.pattern();
        boolean passesFront = aim.pattern().runsAlongALane() && own.row() == FieldRow.BACK;
        List<Integer> ownLanes = IntStream.range(0, Place.LANES)
                .filter(lane ->
                        (passesFront && lane == centre.lane()) || (aim.wild() && Math.abs(lane - own.lane()) == 1))
                .boxed()
                .toList();
        return new Threat(
                field.indexOf(move.user()), pattern, centre, field.indexOf(hero), aim.from(), ownLanes, aim.turns());
    }

    /** A monster in the line of an ally's shot steps aside, if a place in its row is free and unmarked. It does not mind a wild blow. */
    private static Battlefield makeWay(Battlefield field, Threat threat) {
        Optional<Combatant> blocker = threat.pattern().runsAlongALane()
                ? field.struckBy(threat).stream()
                        .filter(fighter -> !fighter.isHero())
                        .findFirst()
                : Optional.empty();
        return blocker.flatMap(monster -> Place.ALL.stream()
                        .filter(place -> place.row() == FieldRow.FRONT
                                && field.at(false, place).isEmpty()
                                && field.state().threats().stream()
                                        .noneMatch(other -> other.ownLanes().contains(place.lane())))
                        .min(Comparator.comparingInt(field.placeOf(monster)::stepsTo))
                        .map(place -> field.moved(monster, place)))
                .orElse(field);
    }
}
