package dev.stoa.ui.controller;

import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Session;
import dev.stoa.ui.text.NumberText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A finished game, and the ways to play it again. It outlives its session. */
public record GameResult(Outcome outcome, Map<String, Long> metrics, long seed, Optional<NewGame> rematch) {

    public static GameResult of(Session session, Outcome outcome) {
        return new GameResult(outcome, session.metrics(), session.seed(), session.rematch());
    }

    public Optional<NewGame> sameSeed() {
        return rematch.map(game -> new NewGame(game.modeId(), game.settings(), OptionalLong.of(seed)));
    }

    public Optional<NewGame> newSeed() {
        return rematch.map(game -> new NewGame(game.modeId(), game.settings(), OptionalLong.empty()));
    }

    /** Each metric with its name, such as {@code rounds 20}. */
    public List<String> figures() {
        return metrics.entrySet().stream()
                .map(metric -> metric.getKey() + " " + NumberText.count(metric.getValue()))
                .toList();
    }
}
