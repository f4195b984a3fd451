package dev.stoa.ui.controller;

import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Session;
import dev.stoa.ui.text.NumberText;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** A finished game, and the ways to play it again. It outlives its session. */
public record GameResult(
        Outcome outcome, Map<String, Long> metrics, long seed, boolean recording, List<Rematch> rematches) {
    /** A way to play again. */
    public record Rematch(char key, String label, NewGame game) {}

    static GameResult of(Session session, Outcome outcome) {
        List<Rematch> rematches = session.rematch()
                .map(game -> List.of(
                        new Rematch(
                                's',
                                "Same seed again",
                                new NewGame(game.modeId(), game.settings(), OptionalLong.of(session.seed()))),
                        new Rematch(
                                'n', "New seed", new NewGame(game.modeId(), game.settings(), OptionalLong.empty()))))
                .orElse(List.of());
        return new GameResult(outcome, session.metrics(), session.seed(), session.isRecording(), rematches);
    }

    /** Each metric with its name, such as {@code rounds 20}. */
    public List<String> figures() {
        return metrics.entrySet().stream()
                .map(metric -> metric.getKey() + " " + NumberText.count(metric.getValue()))
                .toList();
    }
}
