package dev.stoa.zombie.factions.rules;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.ring.AttackListener;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.RollTable;
import dev.stoa.zombie.village.Tool;
import dev.stoa.zombie.village.Toolbox;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Whose turn it is, what they can do, and who has won. Seats are numbered as in {@link #SEATS}. Immutable. */
public final class Contest {
    /** Each is the id of a kind and of a faction too. */
    public static final List<String> SEATS = List.of("good", "bad", "zombie");

    public static final int PLACES = 12;
    public static final int ROUNDS = 8;

    private static final RollTable NO_ROLLS = new RollTable(1, new int[0][]);

    private final Kinds kinds;
    private final Toolbox toolbox;
    private final List<Faction> factions;
    private final List<Kind> kindsBySeat;
    private final List<List<Tool>> toolsBySeat;

    @Inject
    public Contest(Content content) {
        kinds = new Kinds(content.all(Kind.class), content.all(Attack.class));
        factions = SEATS.stream().map(id -> content.get(Faction.class, id)).toList();
        Map<String, Integer> counts = new HashMap<>();
        factions.forEach(faction -> counts.putAll(faction.tools()));
        toolbox = new Toolbox(counts, content.all(Tool.class), kinds, seat -> 0);
        kindsBySeat = SEATS.stream().map(kinds::named).toList();
        toolsBySeat = factions.stream()
                .map(faction -> toolbox.all().stream()
                        .filter(tool -> faction.tools().containsKey(tool.id()))
                        .toList())
                .toList();
    }

    public Position start() {
        List<Person> empty = IntStream.range(0, PLACES)
                .mapToObj(place -> new Person(place, kindOf(0), 0))
                .toList();
        return new Position(new Village(0, empty, toolbox.fullBag(), List.of()), 0, 0, NO_ROLLS);
    }

    public Faction faction(int seat) {
        return factions.get(seat);
    }

    public Kind kindOf(int seat) {
        return kindsBySeat.get(seat);
    }

    public List<Tool> toolsOf(int seat) {
        return toolsBySeat.get(seat);
    }

    /** The rules of the tools and of the coming round. A person is named after the place in which they began. */
    public VillageRules rulesAt(Position position) {
        return new VillageRules(kinds, VillageRules.USUAL_NAMES, toolbox, position.rolls());
    }

    public int seatToMove(Position position) {
        return seatInTurn(position, position.isPlacing() ? position.placed() : position.acted());
    }

    /** The seat that has a place in the coming round's order, from 0. The first of one round is the last of the next. */
    public int seatInTurn(Position position, int turn) {
        return (position.village().round() + turn) % SEATS.size();
    }

    public List<Integer> emptyPlaces(Position position) {
        return IntStream.range(0, PLACES)
                .filter(place -> !position.village().places().get(place).isAlive())
                .boxed()
                .toList();
    }

    /** The village with one more person of the seat to move. */
    public Village withPlaced(Position position, int place) {
        Village village = position.village();
        Kind kind = kindOf(seatToMove(position));
        List<Person> places = new ArrayList<>(village.places());
        places.set(place, new Person(place, kind, kind.health()));
        return new Village(0, places, village.bag(), List.of());
    }

    /** What a first round with no luck would do to those who have been placed. No blow crosses an empty place, since it will be filled. */
    public Village firstBlows(Village village) {
        List<Person> places = new ArrayList<>();
        for (Person target : village.places()) {
            Person attacker = village.places().get((places.size() + PLACES - 1) % PLACES);
            places.add(
                    attacker.isAlive()
                            ? target.hurt(
                                    kinds.rule(attacker.kind(), target.kind()).damage())
                            : target);
        }
        return new Village(1, places, village.bag(), List.of());
    }

    public Position place(Position position, int place, Dice dice) {
        Village village = withPlaced(position, place);
        int placed = position.placed() + 1;
        return new Position(village, placed, 0, placed == PLACES ? rollsFor(village, dice) : NO_ROLLS);
    }

    public List<Decision> decisions(Position position) {
        return rulesAt(position).decisions(position.village(), toolsOf(seatToMove(position)));
    }

    /** Uses a tool or waits. If every seat has then had its turn, {@link #isRoundDue} says so. */
    public Position decide(Position position, Decision decision) {
        return skipping(
                rulesAt(position).prepare(position.village(), decision), position.acted() + 1, position.rolls());
    }

    public boolean isRoundDue(Position position) {
        return position.acted() == SEATS.size() && !isOver(position);
    }

    /** Plays the round, and rolls for the next. */
    public Position playRound(Position position, Dice dice, AttackListener listener) {
        Village village = rulesAt(position).playRound(position.village(), listener);
        return skipping(village, 0, rollsFor(village, dice));
    }

    /** Passes over the seats that have nobody left. */
    private Position skipping(Village village, int acted, RollTable rolls) {
        Position next = new Position(village, PLACES, acted, rolls);
        return acted < SEATS.size() && health(village, seatToMove(next)) == 0
                ? skipping(village, acted + 1, rolls)
                : next;
    }

    private static RollTable rollsFor(Village village, Dice dice) {
        return RollTable.roll(PLACES, village.round() + 1, 1, seat -> dice);
    }

    /** The health of all a seat's persons. */
    public int health(Village village, int seat) {
        int health = 0;
        for (Person person : village.places()) {
            health += person.kind().equals(kindOf(seat)) ? person.health() : 0;
        }
        return health;
    }

    public boolean isOver(Position position) {
        return !position.isPlacing() && ends(position.village());
    }

    /** Whether a village in which all have been placed is the game's last. */
    public boolean ends(Village village) {
        return village.round() >= ROUNDS || hasOneKind(village);
    }

    public boolean hasOneKind(Village village) {
        int left = 0;
        for (int seat = 0; seat < SEATS.size(); seat++) {
            left += health(village, seat) > 0 ? 1 : 0;
        }
        return left == 1;
    }

    /** The seats with the most health. At the end, one of them is the winner, and several have drawn. */
    public List<Integer> leaders(Village village) {
        int most = IntStream.range(0, SEATS.size())
                .map(seat -> health(village, seat))
                .max()
                .orElseThrow();
        return IntStream.range(0, SEATS.size())
                .filter(seat -> health(village, seat) == most)
                .boxed()
                .toList();
    }

    /** How much more health a seat has than the stronger of the others; negative if it has less. */
    public int lead(Village village, int seat) {
        return health(village, seat)
                - Math.max(health(village, (seat + 1) % SEATS.size()), health(village, (seat + 2) % SEATS.size()));
    }
}
