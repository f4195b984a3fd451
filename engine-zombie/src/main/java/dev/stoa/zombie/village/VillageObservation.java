package dev.stoa.zombie.village;

import dev.stoa.zombie.kind.Kind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * A village as a bot reads it, in Outbreak and in Factions.
 *
 * @param round how many rounds have been played, of {@code rounds} at the most
 * @param side the id of the kind that the seat plays for
 * @param persons the living, clockwise; each strikes the next
 * @param tools the id of each tool that is left, once for each use
 */
public record VillageObservation(
        int round, int rounds, String side, List<Villager> persons, List<String> tools, List<Effect> effects) {
    /**
     * One of the living.
     *
     * @param place from 1
     * @param name as in an action's id
     * @param next what the coming round makes of them if nobody uses a tool
     */
    public record Villager(int place, String name, String kind, int health, Optional<Forecast> next) {}

    public record Forecast(String kind, int health) {}

    /** A tool that is at work on a person until the end of a round. */
    public record Effect(String tool, String holder, int lastRound) {}

    /** {@code forecast} is the village after the coming round, if there is to be one. */
    public static VillageObservation of(
            VillageRules rules, Village village, Optional<Village> forecast, int rounds, Kind side) {
        IntFunction<String> name = seat -> rules.name(seat).toLowerCase(Locale.ROOT);
        List<Villager> persons = village.living().stream()
                .map(person -> new Villager(
                        village.placeOf(person.seat()) + 1,
                        name.apply(person.seat()),
                        person.kind().id(),
                        person.health(),
                        forecast.map(next -> next.person(person.seat()))
                                .map(next -> new Forecast(next.kind().id(), next.health()))))
                .toList();
        return new VillageObservation(
                village.round(),
                rounds,
                side.id(),
                persons,
                village.bag(),
                village.effects().stream()
                        .map(effect -> new Effect(effect.tool(), name.apply(effect.holder()), effect.lastRound()))
                        .toList());
    }
}
