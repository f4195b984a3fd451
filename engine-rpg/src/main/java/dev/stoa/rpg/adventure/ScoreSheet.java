package dev.stoa.rpg.adventure;

import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Hardship;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A score, with what it is made of.
 *
 * @param percent how much of the sum counts, by the difficulty and the tier
 */
public record ScoreSheet(List<Line> lines, int percent) {
    /** So many things, at so many points each. */
    public record Line(String what, int count, int each) {
        public long points() {
            return (long) count * each;
        }
    }

    public static ScoreSheet of(AdventureView game) {
        Rulebook rules = game.rules();
        List<Line> lines = new ArrayList<>();
        lines.add(new Line("Fights won", game.statistics().wins(), rules.scorePerWin()));
        lines.add(new Line("Bosses", game.statistics().bosses(), rules.scorePerBoss()));
        game.mechanics().builtIn().forEach(mechanic -> lines.addAll(mechanic.score(game)));
        lines.add(new Line(
                "Lives left",
                game.phase() == AdventureView.Phase.VICTORY ? game.livesLeft() : 0,
                rules.scorePerLife()));
        lines.removeIf(line -> line.each() == 0);
        return new ScoreSheet(
                lines,
                Amounts.percent(game.difficulty().score(), 100 + game.tier().sum(Hardship::score)));
    }

    public long total() {
        return lines.stream().mapToLong(Line::points).sum() * percent / 100;
    }

    /** The highest title that it has earned, if the scenario has one. */
    public Optional<String> rank(Scenario scenario) {
        return scenario.ranks().entrySet().stream()
                .filter(rank -> rank.getValue() <= total())
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}
