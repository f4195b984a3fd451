package dev.stoa.zombie.outbreak.view;

import dev.stoa.api.view.Page;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.outbreak.level.Tool;
import dev.stoa.zombie.outbreak.puzzle.Decision;
import dev.stoa.zombie.outbreak.puzzle.Ending;
import dev.stoa.zombie.outbreak.puzzle.LastingEffect;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.outbreak.puzzle.Village;
import dev.stoa.zombie.ring.Person;
import java.util.Optional;

/** The screen of a level: the story, the ring with its forecast, the counts and the aim, over a menu of tools. */
public record OutbreakScene(Puzzle puzzle, Optional<Integer> par) {
    public Scene of(Village village) {
        Page rules = new Page('r', "Rules", RulesTable.of(puzzle));
        if (puzzle.ending(village).isPresent()) {
            return showing(RoundForecast.none(village)).withPage(rules);
        }
        RoundForecast waiting = RoundForecast.of(puzzle, village, Decision.WAIT);
        return showing(waiting)
                .withMenu(new ToolMenu(puzzle, waiting, this::showing).menu())
                .withPage(rules);
    }

    private Scene showing(RoundForecast forecast) {
        Level level = puzzle.level();
        String title = level.name() + " · round " + forecast.after().round() + " of " + level.rounds()
                + par.map(rounds -> " · par " + rounds).orElse("");
        Text story = Text.of(level.story(), forecast.before().round() == 0 ? Style.STRONG : Style.MUTED);
        Text counts = counts(forecast);
        Text aim = Text.of(OutbreakText.aim(puzzle)).then(effects(forecast.before()));
        View rules = new Panel("Who does what", RulesTable.attacks(puzzle));
        View below = forecast.isNone() ? rules : Split.columns(new Panel("This round", forecast.story()), rules);
        return Scene.of(title, Split.rows(story, RingGrid.of(puzzle, forecast, false), counts, aim))
                .withLargeBody(Split.rows(story, RingGrid.of(puzzle, forecast, true), counts, aim, below));
    }

    /** Doubles as the key to the kinds' signs. */
    private Text counts(RoundForecast forecast) {
        Text counts = Text.EMPTY;
        for (Kind kind : puzzle.kinds().all()) {
            long now = forecast.before().count(kind);
            long next = forecast.after().count(kind);
            if (now + next > 0) {
                counts = counts.then(
                        kind.glyph() + " " + kind.name() + " " + now + (next == now ? "" : " → " + next) + "   ",
                        kind.style());
            }
        }
        return counts.then(puzzle.ending(forecast.after())
                .filter(any -> !forecast.isNone())
                .map(ending -> ending == Ending.WON
                        ? Text.of("This round wins.", Style.GAIN)
                        : Text.of("This round loses.", Style.DANGER))
                .orElse(Text.EMPTY));
    }

    private Text effects(Village village) {
        Text effects = Text.EMPTY;
        for (LastingEffect effect : village.effects()) {
            Tool tool = puzzle.tools().get(effect.tool());
            Person holder = village.places().get(puzzle.tools().placeOf(effect, village));
            if (holder.isAlive()) {
                effects = effects.then(
                        "  " + tool.glyph() + " " + tool.name() + ": "
                                + puzzle.startingRing().name(holder.seat())
                                + (effect.lastRound() < puzzle.level().rounds()
                                        ? ", to round " + effect.lastRound()
                                        : "")
                                + ".",
                        Style.MUTED);
            }
        }
        return effects;
    }
}
