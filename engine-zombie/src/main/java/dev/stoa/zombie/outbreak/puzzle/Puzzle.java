package dev.stoa.zombie.outbreak.puzzle;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.text.Spelling;
import dev.stoa.zombie.kind.Attack;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.Kinds;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.outbreak.level.Tool;
import dev.stoa.zombie.ring.AttackListener;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.ring.PlainRing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;

/** A level with its ring laid out and its rolls drawn: what can be done, what follows, and how it ends. Immutable. */
public final class Puzzle {
    /** The id of the action that uses no tool. */
    public static final String WAIT = "wait";

    private final Level level;
    private final int seed;
    private final Kinds kinds;
    private final Kind winner;
    private final StartingRing startingRing;
    private final RollTable rolls;
    private final Toolbox tools;

    private Puzzle(Level level, int seed, Kinds kinds, List<Tool> knownTools) {
        Dice dice = Dice.seeded(seed);
        this.level = level;
        this.seed = seed;
        this.kinds = kinds;
        this.winner = kinds.named(level.winner());
        this.startingRing = new StartingRing(level, kinds, dice);
        this.rolls = new RollTable(startingRing.persons().size(), level.rounds(), dice);
        this.tools = new Toolbox(level, knownTools, kinds, startingRing);
    }

    /** Makes a level's puzzles, each from a seed. */
    public static IntFunction<Puzzle> maker(Level level, Content content) {
        Kinds kinds = new Kinds(content.all(Kind.class), content.all(Attack.class));
        List<Tool> tools = content.all(Tool.class);
        return seed -> new Puzzle(level, seed, kinds, tools);
    }

    public Village start() {
        return new Village(0, startingRing.persons(), tools.fullBag(), List.of());
    }

    /** Waiting, and then each tool on each person in turn. */
    public List<Decision> decisions(Village village) {
        List<Decision> decisions = new ArrayList<>(List.of(Decision.WAIT));
        for (Tool tool : tools.all()) {
            for (int place = 0; place < village.places().size(); place++) {
                if (tools.canUse(tool, village, place)) {
                    decisions.add(new Decision(
                            Optional.of(tool), village.places().get(place).seat()));
                }
            }
        }
        return decisions;
    }

    /** The id of a decision's action, such as {@code serum:ada}. */
    public String id(Decision decision) {
        return decision.tool()
                .map(tool ->
                        tool.id() + ":" + startingRing.name(decision.seat()).toLowerCase(Locale.ROOT))
                .orElse(WAIT);
    }

    public Optional<Decision> decision(Village village, String id) {
        return decisions(village).stream()
                .filter(decision -> id(decision).equals(id))
                .findFirst();
    }

    /** The village once a tool is used, before the round. */
    public Village prepare(Village village, Decision decision) {
        return decision.tool()
                .map(tool -> tools.use(tool, village, decision.seat()))
                .orElse(village);
    }

    public Village playRound(Village village, AttackListener listener) {
        List<Person> places = new ArrayList<>(village.places());
        new PlainRing(kinds, places.size(), village.living(), new ToolAttacks(kinds, rolls, tools, village))
                .playRound((attacker, before, after) -> {
                    places.set(village.placeOf(after.seat()), after);
                    listener.attacked(attacker, before, after);
                });
        int round = village.round() + 1;
        List<LastingEffect> effects = new ArrayList<>(village.effects());
        effects.removeIf(effect -> effect.lastRound() <= round);
        return new Village(round, places, village.bag(), effects);
    }

    /** Takes a whole turn that nobody watches. */
    public Village after(Village village, Decision decision) {
        return playRound(prepare(village, decision), (attacker, before, after) -> {});
    }

    /** What a person's attack in some round would turn a target into, if anything. No move changes that. */
    public Optional<Kind> conversion(Person attacker, Kind target, int round) {
        Person attacked = PlainRing.attack(kinds, rolls.of(attacker.seat(), round), attacker, new Person(0, target, 1));
        return Optional.of(attacked.kind()).filter(kind -> !kind.equals(target));
    }

    /** At least one round is always played. */
    public Optional<Ending> ending(Village village) {
        if (village.round() == 0) {
            return Optional.empty();
        }
        int living = 0;
        int winners = 0;
        for (Person person : village.places()) {
            if (person.isAlive()) {
                living++;
                winners += person.kind().equals(winner) ? 1 : 0;
            } else if (startingRing.wards().contains(person.seat())) {
                return Optional.of(Ending.WARD_FELL);
            }
        }
        if (winners == 0) {
            return Optional.of(Ending.WINNERS_GONE);
        }
        if (living < level.survivors()) {
            return Optional.of(Ending.TOO_FEW_LEFT);
        }
        if (winners == living) {
            return Optional.of(Ending.WON);
        }
        return village.round() >= level.rounds() ? Optional.of(Ending.OUT_OF_ROUNDS) : Optional.empty();
    }

    public boolean isWon(Village village) {
        return ending(village).equals(Optional.of(Ending.WON));
    }

    /** Says why some actions, taken from the start, do not win with the last of them; nothing if they do. */
    public Optional<String> whyNotWonBy(List<String> actionIds) {
        Village village = start();
        for (String id : actionIds) {
            if (ending(village).isPresent()) {
                return Optional.of("the level is over after round " + village.round() + ".");
            }
            Optional<Decision> decision = decision(village, id);
            if (decision.isEmpty()) {
                List<String> possible =
                        decisions(village).stream().map(this::id).toList();
                return Optional.of(
                        "round " + (village.round() + 1) + " has no action '" + id + "'" + Spelling.hint(id, possible));
            }
            village = after(village, decision.get());
        }
        return isWon(village)
                ? Optional.empty()
                : Optional.of("the level is not won after round " + village.round() + ".");
    }

    public boolean isWonByWaiting() {
        Village village = start();
        while (ending(village).isEmpty()) {
            village = after(village, Decision.WAIT);
        }
        return isWon(village);
    }

    public Level level() {
        return level;
    }

    /** What the order of the ring and the rolls come from. */
    public int seed() {
        return seed;
    }

    public Kinds kinds() {
        return kinds;
    }

    public Kind winner() {
        return winner;
    }

    public StartingRing startingRing() {
        return startingRing;
    }

    public Toolbox tools() {
        return tools;
    }
}
