package dev.stoa.api.internal.contract;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.internal.bot.RandomBot;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.WiredMode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One seeded game, played three times in step: a copy that is watched, a twin that nobody looks at or listens to, and
 * a copy that is restored afresh for each turn.
 */
public final class Trial {
    private static final String UNKNOWN_ACTION = "no-such-action";

    /** Texts that a game may not expect. It may take them or refuse them, but not throw. */
    private static final List<String> ODD_TEXTS =
            List.of("?", "0", "-1", "a b", "é:ß", "%s", "𝄞", "99999999999999999999");

    private final WiredMode mode;
    private final long seed;
    private final String botName;
    private final Dice choices;

    /** For checks that only some modes get, so that they do not shift the games of the others. */
    private final Dice probes;

    private final TrialLog trial;
    private final Optional<SecrecyCheck> secrecy;

    public Trial(WiredMode mode, long seed, String botName, Consumer<String> progress) {
        this.mode = mode;
        this.seed = seed;
        this.botName = botName;
        this.choices = Dice.seeded(seed).stream("contract");
        this.probes = Dice.seeded(seed).stream("probes");
        this.trial = new TrialLog(seed, progress);
        this.secrecy = mode.info().has(Feature.SECRETS)
                ? Optional.of(new SecrecyCheck(mode, trial, probes))
                : Optional.empty();
    }

    public void play(int turns) {
        try {
            trial.begin("Starting a game");
            Copy watched = Copy.start(mode, mode.dice().seeded(seed));
            Copy twin = Copy.start(mode, mode.dice().seeded(seed));
            List<String> metricNames = List.copyOf(Metrics.of(watched.game()).keySet());
            trial.require(
                    !mode.info().has(Feature.HINTS) || mode.bots().names().size() > 1,
                    "A hint would be a random move; give the mode a bot, or payoffs for the search bot.");
            secrecy.ifPresent(check -> check.started(watched, seed));
            boolean goesOn = true;
            while (goesOn && trial.turns() < turns) {
                goesOn = turn(watched, twin, metricNames);
            }
        } catch (RuntimeException | StackOverflowError e) {
            throw trial.threw(e);
        }
    }

    private boolean turn(Copy watched, Copy twin, List<String> metricNames) {
        trial.begin("Taking a snapshot");
        Copy.State before = watched.state();
        trial.require(
                before.equals(twin.state()),
                "The same seed and actions gave different games. Use no chance but Dice and no static state, and play"
                        + " the same whether or not the log is read.");

        trial.begin("Looking at the game");
        List<Copy.Sight> sights = watched.sights();
        Copy.Sight common = sights.get(0);
        trial.require(before.equals(watched.state()), "Looking changed the game or rolled its dice; only apply may.");
        trial.require(List.copyOf(common.metrics().keySet()).equals(metricNames), "The names of the metrics changed.");

        trial.begin("Restoring a snapshot");
        Copy restored = Copy.restore(mode, before);
        trial.require(
                before.equals(restored.state()) && sights.equals(restored.sights()),
                "A restored game differs from the saved one; is all its state in the snapshot?");
        if (common.outcome().isPresent()) {
            checkEnd(watched, common.outcome().get(), before);
            return false;
        }

        trial.require(
                isSeat(common.toMove()),
                "The seat to move is " + common.toMove() + ", but the seats are " + mode.seats() + ".");
        Copy.Sight mover = sights.get(sights.size() - mode.seats().size() + common.toMove());
        List<Action> actions = mover.actions();
        new OfferCheck(trial, actions).check(mover.scene());
        checkRefusals(watched, actions, before);
        checkTexts(actions, before);
        checkWhatBotsMayMiss(actions, before);
        secrecy.ifPresent(check -> check.look(watched));
        String chosen = choose(watched, actions, before);
        checkEvaluation(watched, before);
        checkCopy(watched, chosen, before);

        trial.begin("The enabled action '" + chosen + "'");
        List<Copy.Line> messages = watched.apply(chosen);
        twin.game().apply(chosen, Log.silent());
        trial.took(chosen);
        messages.stream().filter(Copy.Line::isPrivate).forEach(this::checkPrivate);

        trial.begin("A restored game");
        Copy.State after = watched.state();
        // If the twin differs too, the next turn blames the seed, which is the likelier cause.
        trial.require(
                (messages.equals(restored.apply(chosen)) && after.equals(restored.state()))
                        || !after.equals(twin.state()),
                "A restored game went on differently; is all its state in the snapshot?");
        secrecy.ifPresent(check -> check.moved(before, chosen, messages, watched));
        return true;
    }

    private boolean isSeat(int seat) {
        return seat >= 0 && seat < mode.seats().size();
    }

    private void checkPrivate(Copy.Line line) {
        trial.require(
                isSeat(line.audience()),
                "A message is for seat " + line.audience() + ", but the seats are " + mode.seats() + ".");
        trial.require(secrecy.isPresent(), "A message is for one seat alone; declare Feature.SECRETS in the ModeInfo.");
    }

    private void checkEnd(Copy finished, Outcome outcome, Copy.State state) {
        checkBySeat(outcome.payoffs(), "payoffs", Feature.PAYOFFS);
        checkBySeat(outcome.scores(), "scores", Feature.SCORES);
        trial.require(
                !mode.info().has(Feature.PAYOFFS) || !outcome.payoffs().isEmpty(),
                "The mode declares Feature.PAYOFFS, but the outcome '" + outcome
                        + "' has none; use Outcome.withPayoffs.");
        trial.begin("Rules.nextProfile");
        List<Integer> people = List.of(0);
        Profile next = mode.rules().nextProfile(Profile.EMPTY, finished.game(), people);
        trial.require(
                next.equals(mode.rules()
                                .nextProfile(
                                        Profile.EMPTY, Copy.restore(mode, state).game(), people))
                        && state.equals(finished.state()),
                "Rules.nextProfile must depend only on the profile and the game, and change neither.");
        mode.rules().nextProfile(next, finished.game(), people);
    }

    private void checkBySeat(List<Long> figures, String name, Feature feature) {
        if (!figures.isEmpty()) {
            trial.require(
                    mode.info().has(feature),
                    "The outcome has " + name + "; declare Feature." + feature + " in the ModeInfo.");
            trial.require(
                    figures.size() == mode.seats().size(),
                    "The outcome has the " + name + " " + figures + ", but the seats are " + mode.seats() + ".");
        }
    }

    private void checkRefusals(Copy watched, List<Action> actions, Copy.State before) {
        List<Action> disabled =
                actions.stream().filter(action -> !action.enabled()).toList();
        if (!disabled.isEmpty()) {
            checkRefused(watched, "The disabled action", choices.pick(disabled).id(), before);
        }
        checkRefused(watched, "The unknown action", UNKNOWN_ACTION, before);
    }

    private void checkRefused(Copy watched, String kind, String id, Copy.State before) {
        trial.begin(kind + " '" + id + "'");
        boolean refused = refuses(watched, id);
        trial.require(
                before.equals(watched.state()),
                trial.doing() + " changed the game; call Action.require first in apply.");
        trial.require(refused, trial.doing() + " was not refused; call Action.require first in apply.");
    }

    private static boolean refuses(Copy copy, String id) {
        try {
            copy.apply(id);
            return false;
        } catch (RefusedException e) {
            return true;
        }
    }

    private void checkTexts(List<Action> actions, Copy.State before) {
        for (Action action : actions) {
            if (action.enabled() && action.input().isPresent()) {
                String sample = action.idWith(probes.pick(action.input().get().samples()));
                trial.begin("The sample '" + sample + "'");
                Copy.restore(mode, before).apply(sample);
                String odd = action.idWith(probes.pick(ODD_TEXTS));
                trial.begin("The typed text '" + odd + "'");
                Copy copy = Copy.restore(mode, before);
                trial.require(
                        !refuses(copy, odd) || before.equals(copy.state()),
                        trial.doing() + " was refused after the game had changed; check a text first.");
            }
        }
    }

    /** No bot takes an action for people, and a mode's own bot may never make some selections. */
    private void checkWhatBotsMayMiss(List<Action> actions, Copy.State before) {
        for (Action action : actions) {
            if (action.enabled() && (action.peopleOnly() || action.selection().isPresent())) {
                String id = RandomBot.idOf(action, probes);
                trial.begin("The enabled action '" + id + "'");
                Copy copy = Copy.restore(mode, before);
                copy.apply(id);
                Copy.State after = copy.state();
                trial.require(
                        copy.sights().equals(Copy.restore(mode, after).sights()),
                        "A restored game differs from the one that was saved after '" + id
                                + "'; is all its state in the snapshot?");
                copy.game().outcome().ifPresent(outcome -> checkEnd(copy, outcome, after));
            }
        }
    }

    private void checkCopy(Copy watched, String actionId, Copy.State before) {
        trial.begin("Rules.copy");
        Game copy = mode.rules().copy(watched.game(), mode.dice().restore(before.dice()));
        trial.require(copy.snapshot().equals(before.snapshot()), "Rules.copy gave a different game.");
        trial.begin("Rules.imagine");
        Game imagined = mode.rules()
                .imagine(
                        watched.game(), watched.game().seatToMove(), mode.dice().restore(before.dice()));
        trial.require(
                secrecy.isPresent() || imagined.snapshot().equals(before.snapshot()),
                "Rules.imagine draws something afresh; declare Feature.SECRETS in the ModeInfo.");
        trial.begin("The enabled action '" + actionId + "'");
        copy.apply(actionId, Log.silent());
        imagined.apply(actionId, Log.silent());
        trial.require(
                before.equals(watched.state()),
                "A turn of a copy changed the game itself; a copy must share nothing, dice included.");
    }

    private void checkEvaluation(Copy watched, Copy.State before) {
        trial.begin("Rules.evaluate");
        double[] guesses = IntStream.range(0, mode.seats().size())
                .mapToObj(seat -> mode.rules().evaluate(watched.game(), seat))
                .flatMapToDouble(OptionalDouble::stream)
                .toArray();
        if (guesses.length > 0) {
            trial.require(
                    guesses.length == mode.seats().size()
                            && DoubleStream.of(guesses).allMatch(Double::isFinite),
                    "Rules.evaluate must give a finite number for every seat, but gave " + Arrays.toString(guesses)
                            + ".");
            trial.require(before.equals(watched.state()), "Rules.evaluate changed the game or rolled its dice.");
        }
    }

    private String choose(Copy watched, List<Action> actions, Copy.State before) {
        trial.begin("The bot '" + botName + "'");
        String chosen = mode.bot(botName).choose(watched.game(), choices);
        trial.require(before.equals(watched.state()), trial.doing() + " changed the game while choosing.");
        try {
            trial.require(
                    !Action.require(actions, chosen).peopleOnly(),
                    trial.doing() + " chose '" + chosen + "', which is for people only; see Action.openToBots.");
        } catch (RefusedException refused) {
            trial.require(
                    false, trial.doing() + " chose '" + chosen + "', which is not enabled. " + refused.getMessage());
        }
        return chosen;
    }
}
