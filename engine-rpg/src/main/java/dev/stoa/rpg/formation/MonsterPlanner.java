package dev.stoa.rpg.formation;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.CombatAction;
import dev.stoa.rpg.spi.Combatant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** As a round begins, each monster goes to the row that its move needs, and then aims at a hero's place. */
final class MonsterPlanner {
    private final Map<String, MoveAim> aims = new HashMap<>();

    MonsterPlanner(Content content) {
        content.all(MoveAim.class).forEach(aim -> aim.moves().forEach(move -> aims.put(move, aim)));
    }

    Optional<MoveAim> writtenAim(String move) {
        return Optional.ofNullable(aims.get(move));
    }

    private MoveAim aimOf(CombatAction move) {
        return writtenAim(move.id()).orElseGet(() -> MoveAim.usualFor(move));
    }

    /** The row that a monster's next move needs, if any. */
    Optional<Row> rowFor(Combatant monster, Battle battle) {
        return battle.nextAction(monster).map(this::aimOf).flatMap(MoveAim::from);
    }

    Battlefield plan(Battlefield before) {
        Battlefield field = before.with(before.state().withThreats(List.of()));
        for (Combatant monster : before.standing(false)) {
            Place place = field.placeOf(monster);
            Row row = rowFor(monster, field.battle()).orElse(place.row());
            field = row == place.row()
                    ? field
                    : field.moved(monster, field.freePlace(monster, new Place(place.lane(), row)));
        }
        for (Combatant monster : before.standing(false)) {
            field = aim(field, monster);
        }
        return field;
    }

    /** Gives a summoned monster a place, and aims its move. */
    Battlefield admit(Battlefield before, Combatant monster) {
        int index = before.indexOf(monster);
        Place place = before.freePlace(
                monster, new Place(index, rowFor(monster, before.battle()).orElse(Row.FRONT)));
        return aim(
                before.with(before.state().withoutThreatOf(index)).with(monster, new FormationState.Unit(place, 0)),
                monster);
    }

    private Battlefield aim(Battlefield field, Combatant monster) {
        List<Threat> threats = new ArrayList<>(field.state().threats());
        field.battle().nextAction(monster).ifPresent(move -> threats.add(bestThreat(field, move)));
        return field.with(field.state().withThreats(threats));
    }

    /**
     * It aims where it would hit none of its own, and then at the hero whom the fewest moves threaten so far, so that no one step answers them all.
     * Of equals it takes the hero whom the dice have picked. If every aim would hit a monster, the blow goes over them.
     */
    private Threat bestThreat(Battlefield field, CombatAction move) {
        MoveAim aim = aimOf(move);
        List<? extends Combatant> all = field.standing(true);
        List<? extends Combatant> inRow = all.stream()
                .filter(hero ->
                        aim.at().map(row -> row == field.placeOf(hero).row()).orElse(true))
                .toList();
        boolean crosses = aim.wild()
                || (aim.pattern().runsAlongALane() && field.placeOf(move.user()).row() == Row.BACK);
        // A boss is too large to strike one place alone.
        BlowPattern pattern =
                move.user().isBoss() && aim.pattern() == BlowPattern.PLACE ? BlowPattern.LANE : aim.pattern();
        BiFunction<Combatant, Boolean, Threat> at = (hero, crossing) -> new Threat(
                field.indexOf(move.user()), pattern, field.placeOf(hero), field.indexOf(hero), aim.from(), crossing);
        Predicate<Combatant> isBlocked =
                hero -> !field.struckBy(at.apply(hero, crosses)).stream().allMatch(Combatant::isHero);
        Combatant victim = Collections.min(
                inRow.isEmpty() ? all : inRow,
                Comparator.<Combatant, Boolean>comparing(isBlocked::test)
                        .thenComparingLong(hero -> field.state().threats().stream()
                                .filter(threat -> field.struckBy(threat).contains(hero))
                                .count())
                        .thenComparing(hero -> !hero.equals(move.target())));
        return at.apply(victim, crosses && !isBlocked.test(victim));
    }
}
