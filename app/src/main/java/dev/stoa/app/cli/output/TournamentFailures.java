package dev.stoa.app.cli.output;

import dev.stoa.app.platform.tournament.Fixture;
import dev.stoa.app.platform.tournament.PlayedGame;
import dev.stoa.app.platform.tournament.TournamentPlan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** The forfeits of a tournament, and the games in which the mode itself failed. It keeps the first few of each bot's, each with a command that repeats it. */
public final class TournamentFailures {
    private static final int KEPT_FOR_A_BOT = 20;

    private final TournamentPlan plan;
    private final BiFunction<Fixture, Boolean, String> repeat;
    private final Map<Optional<String>, List<Failure>> byBot = new LinkedHashMap<>();
    private long ofTheMode;

    /**
     * What went wrong in one game.
     *
     * @param bot the one that forfeited; none if the mode failed
     * @param game the game's number, from 1, as in the name of its recording
     */
    record Failure(Optional<String> bot, int game, long seed, String reason, String command) {}

    /** {@code repeat} gives the command for a game, and is told whether its moves must be timed. */
    public TournamentFailures(TournamentPlan plan, BiFunction<Fixture, Boolean, String> repeat) {
        this.plan = plan;
        this.repeat = repeat;
    }

    public void add(PlayedGame game) {
        Fixture fixture = game.fixture();
        game.forfeits()
                .forEach(forfeit -> keep(
                        Optional.of(fixture.bots().get(forfeit.seat())),
                        fixture,
                        forfeit.reason(),
                        forfeit.needsOwnProcess(),
                        !forfeit.equals(game.forfeits().get(0))));
        game.modeFailure().ifPresent(reason -> {
            ofTheMode++;
            keep(Optional.empty(), fixture, reason, false, false);
        });
    }

    /** A command stops at a game's first forfeit, so a later one is kept only for a bot that has no other. */
    private void keep(Optional<String> bot, Fixture fixture, String reason, boolean timed, boolean afterAnother) {
        List<Failure> kept = byBot.computeIfAbsent(bot, any -> new ArrayList<>());
        if (kept.size() < (afterAnother ? 1 : KEPT_FOR_A_BOT)) {
            kept.add(new Failure(
                    bot,
                    fixture.number() + 1,
                    plan.seedOf(fixture),
                    reason,
                    repeat.apply(fixture, timed || afterAnother)));
        }
    }

    public long ofTheMode() {
        return ofTheMode;
    }

    /** The forfeits of a bot, or with none, the mode's failures. */
    List<Failure> of(Optional<String> bot) {
        return byBot.getOrDefault(bot, List.of());
    }
}
