package dev.stoa.app.rpg;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.rpg.spi.MechanicView;
import dev.stoa.rpg.spi.RpgView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;

/** One run of a bot, with what happened in each fight, and the goods and skills that it took and passed over. */
final class WatchedRun {
    final List<Fight> fights = new ArrayList<>();
    /** Such as {@code buy:reed-bow}, {@code perk:gale} and {@code skill:gale}. */
    final Set<String> offered = new TreeSet<>();

    final Set<String> taken = new TreeSet<>();
    final Game game;

    enum Kind {
        ORDINARY,
        ELITE,
        BOSS,
        EVENT
    }

    /** A fight, with the kinds of action of its turns. Steps and changes of order take no turn. */
    record Fight(Kind kind, boolean won, long rounds, List<String> turns) {}

    private WatchedRun(WiredMode mode, String botName, long seed) {
        game = mode.start(seed);
        Bot bot = mode.bot(botName);
        Dice dice = Dice.seeded(seed).stream("bot");
        boolean shopping = false;
        while (game.outcome().isEmpty()) {
            String action = bot.choose(game, dice);
            // Listing the actions is slow, so it is done only where it may tell something new.
            List<Action> actions =
                    action.matches("move:.*|perk:.*") || (MechanicView.of(game).atMarket() && !shopping)
                            ? game.actions()
                            : List.of();
            shopping = MechanicView.of(game).atMarket();
            actions.stream().filter(Action::enabled).forEach(each -> subjectOf(each.id())
                    .ifPresent(offered::add));
            play(action);
            if (RpgView.of(game).battle().isPresent()) {
                fight(action.startsWith("move:") ? kindOf(Action.require(actions, action)) : Kind.EVENT, bot, dice);
            }
        }
    }

    static List<WatchedRun> of(WiredMode mode, String bot, long firstSeed, int runs) {
        return LongStream.range(firstSeed, firstSeed + runs)
                .parallel()
                .mapToObj(seed -> new WatchedRun(mode, bot, seed))
                .toList();
    }

    static List<Fight> fights(List<WatchedRun> runs, Kind kind) {
        return runs.stream()
                .flatMap(run -> run.fights.stream())
                .filter(fight -> fight.kind() == kind)
                .toList();
    }

    boolean won() {
        return Shipped.won(game);
    }

    private void play(String action) {
        subjectOf(action).ifPresent(taken::add);
        game.apply(action, Log.silent());
    }

    private static Optional<String> subjectOf(String action) {
        String[] parts = action.split(":");
        return switch (parts[0]) {
            case "buy" -> Optional.of("buy:" + parts[2]);
            case "perk", "skill" -> Optional.of(parts[0] + ":" + parts[1]);
            default -> Optional.empty();
        };
    }

    private static Kind kindOf(Action start) {
        if (!start.label().startsWith("Fight")) {
            return Kind.EVENT;
        }
        return start.label().startsWith("Fight the boss")
                ? Kind.BOSS
                : start.label().startsWith("Fight the elite") ? Kind.ELITE : Kind.ORDINARY;
    }

    private void fight(Kind kind, Bot bot, Dice dice) {
        long wins = Shipped.metric(game, "wins");
        long rounds = Shipped.metric(game, "rounds");
        List<String> turns = new ArrayList<>();
        while (RpgView.of(game).battle().isPresent()) {
            String action = bot.choose(game, dice);
            String[] parts = action.split(":");
            String verb = parts[0].equals("formation") ? parts[1] : parts[0].replace("ability", "skill");
            if (!verb.equals("step") && !verb.equals("switch")) {
                turns.add(verb);
            }
            play(action);
        }
        fights.add(
                new Fight(kind, Shipped.metric(game, "wins") > wins, Shipped.metric(game, "rounds") - rounds, turns));
    }
}
