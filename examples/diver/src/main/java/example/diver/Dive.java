package example.diver;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One day at sea: three breaths in which to bring up enough to pay for the boat. */
final class Dive implements Game {
    static final int BREATH = 30;
    static final int DIVES = 3;

    /** All that a save must hold. The diver has seen the sea down to the row {@code lit}. */
    record State(List<Sea.Spot> spots, List<Find> net, int x, int y, int air, int lit, int dives, int coins) {}

    final int debt;
    final List<Sea.Spot> spots;
    final List<Find> net;
    int x;
    int y;
    int air;
    int lit;
    int dives;
    int coins;
    private final Dice dice;

    Dive(State state, int debt, Dice dice) {
        this.debt = debt;
        this.dice = dice;
        spots = new ArrayList<>(state.spots());
        net = new ArrayList<>(state.net());
        x = state.x();
        y = state.y();
        air = state.air();
        lit = state.lit();
        dives = state.dives();
        coins = state.coins();
    }

    @Override
    public List<Action> actions() {
        Action take = Action.of("take", "Take").withKey('t');
        Action drop = Action.of("drop", "Drop the heaviest").withKey('d');
        return outcome().isPresent()
                ? List.of()
                : List.of(
                        unless(y == 0, "at the surface", Action.of("up", "Up").withArrow(Arrow.UP)),
                        unless(
                                y == Sea.DEPTH,
                                "on the bottom",
                                Action.of("down", "Down").withArrow(Arrow.DOWN)),
                        unless(x == 0, "rocks", Action.of("left", "Left").withArrow(Arrow.LEFT)),
                        unless(
                                x == Sea.WIDTH - 1,
                                "rocks",
                                Action.of("right", "Right").withArrow(Arrow.RIGHT)),
                        unless(Sea.at(spots, x, y).isEmpty(), "nothing lies here", take),
                        unless(net.isEmpty(), "the net is empty", drop));
    }

    private static Action unless(boolean blocked, String reason, Action action) {
        return blocked ? action.disabled(reason) : action;
    }

    @Override
    public void apply(String actionId, Log log) {
        Action.require(actions(), actionId);
        switch (actionId) {
            case "up" -> swim(0, -1, log);
            case "down" -> swim(0, 1, log);
            case "left" -> swim(-1, 0, log);
            case "right" -> swim(1, 0, log);
            case "take" -> {
                Find find = lift();
                net.add(find);
                log.say(() -> "You net the " + find.name() + ": " + find.coins() + " coins.");
            }
            default -> {
                Find heaviest = Collections.max(net, Comparator.comparingInt(Find::weight));
                net.remove(heaviest);
                log.say(Style.WARNING, () -> "The " + heaviest.name() + " sinks out of reach.");
            }
        }
    }

    private void swim(int right, int down, Log log) {
        boolean under = y > 0 || down > 0;
        x += right;
        y += down;
        lit = Math.max(lit, y + 2);
        if (!under) {
            return;
        }
        air -= stroke(weight());
        if (dice.chance(25)) {
            air--;
            log.say(Style.WARNING, () -> "A current drags at you: 1 more air.");
        }
        if (Sea.at(spots, x, y).filter(spot -> spot.find().air() != 0).isPresent()) {
            Find find = lift();
            air += find.air();
            log.say(
                    find.air() > 0 ? Style.GAIN : Style.DANGER,
                    () -> "You touch the " + find.name() + ": " + (find.air() > 0 ? "+" : "") + find.air() + " air.");
        }
        if (air < 0 || y == 0) {
            int haul = air < 0 ? 0 : worth();
            log.say(
                    air < 0 ? Style.DANGER : Style.GAIN,
                    () -> air < 0
                            ? "All goes dark. The rope hauls you up with an empty net."
                            : "Air! You land " + haul + " coins.");
            coins += haul;
            net.clear();
            y = 0;
            air = BREATH;
            dives++;
        }
    }

    private Find lift() {
        Sea.Spot spot = Sea.at(spots, x, y).orElseThrow();
        spots.remove(spot);
        return spot.find();
    }

    static int stroke(int weight) {
        return 1 + weight / 3;
    }

    int weight() {
        return net.stream().mapToInt(Find::weight).sum();
    }

    int worth() {
        return net.stream().mapToInt(Find::coins).sum();
    }

    List<Sea.Spot> seen() {
        return spots.stream().filter(spot -> spot.y() <= lit).toList();
    }

    @Override
    public Optional<Outcome> outcome() {
        if (dives < DIVES) {
            return Optional.empty();
        }
        return Optional.of(
                coins >= debt
                        ? Outcome.of("paid", "The boat is yours, with " + (coins - debt) + " coins to spare.")
                        : Outcome.of("in-debt", "You still owe " + (debt - coins) + " coins."));
    }

    @Override
    public void measure(Metrics metrics) {
        metrics.put("coins", coins);
    }

    @Override
    public Optional<Observation> observation(int seat) {
        return Optional.of(new Observation(x, y, air, DIVES - dives, coins, debt, List.copyOf(net), seen()));
    }

    @Override
    public Scene view() {
        return DiveView.of(this);
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(1, new State(spots, net, x, y, air, lit, dives, coins));
    }
}
