package dev.stoa.zombie.outbreak.view;

import dev.stoa.api.view.Page;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The screen of a level: the ring with its forecast, the counts, the luck to come and the aim, over a menu of tools. */
public final class OutbreakScene {
    private final Puzzle puzzle;
    private final Optional<Integer> par;
    private final Table attacks;

    public OutbreakScene(Puzzle puzzle, Optional<Integer> par) {
        this.puzzle = puzzle;
        this.par = par;
        this.attacks = RulesTable.attacks(puzzle);
    }

    public Scene of(Village village) {
        Page rules = new Page('r', "Rules", Split.rows(attacks, RulesTable.tools(puzzle)));
        if (puzzle.ending(village).isPresent()) {
            return showing(RoundForecast.none(village)).withPage(rules);
        }
        RoundForecast waiting = RoundForecast.of(puzzle, village, Decision.WAIT);
        return showing(waiting)
                .withMenu(new ToolMenu(puzzle, waiting, this::showing).menu())
                .withPage(new Page('l', "Luck", new LuckyBlows(puzzle, village).page()))
                .withPage(rules);
    }

    private Scene showing(RoundForecast forecast) {
        Level level = puzzle.level();
        String title = level.name() + " · round " + forecast.after().round() + " of " + level.rounds()
                + par.map(rounds -> " · par " + rounds).orElse("");
        View below = Split.rows(lines(forecast));
        View rules = new Panel("Who does what", attacks);
        View panels = forecast.isNone() ? rules : Split.columns(new Panel("This round", forecast.story()), rules);
        return Scene.of(title, Split.rows(RingGrid.of(puzzle, forecast, false), below))
                .withLargeBody(Split.rows(RingGrid.of(puzzle, forecast, true), below, panels));
    }

    /** The story speaks of the ring as it starts, so it goes after the first round. */
    private List<Text> lines(RoundForecast forecast) {
        List<Text> lines = new ArrayList<>(List.of(counts(forecast)));
        if (!forecast.isNone()) {
            lines.add(puzzle.ending(forecast.after())
                    .map(OutbreakScene::verdict)
                    .orElseGet(() -> new LuckyBlows(puzzle, forecast.before()).line()));
        }
        lines.add(Text.of(OutbreakText.aim(puzzle)
                        + par.map(rounds -> " ★★★ by round " + rounds + ".").orElse(""))
                .then(effects(forecast.before())));
        if (forecast.before().round() == 0) {
            lines.add(Text.of(puzzle.level().story(), Style.STRONG));
        }
        return lines;
    }

    private static Text verdict(Ending ending) {
        return ending == Ending.WON
                ? Text.of("This round wins.", Style.GAIN)
                : Text.of("This round loses.", Style.DANGER);
    }

    /** Doubles as the key to the kinds' signs. */
    private Text counts(RoundForecast forecast) {
        Text counts = Text.of("Alive: ", Style.MUTED);
        for (Kind kind : puzzle.kinds().all()) {
            long now = forecast.before().count(kind);
            long next = forecast.after().count(kind);
            if (now + next > 0) {
                counts = counts.then(
                        kind.glyph() + " " + kind.name() + " " + now + (next == now ? "" : " → " + next) + "   ",
                        kind.style());
            }
        }
        return counts;
    }

    private Text effects(Village village) {
        Text effects = Text.EMPTY;
        for (LastingEffect effect : village.effects()) {
            Tool tool = puzzle.tools().get(effect.tool());
            Person holder = village.places().get(puzzle.tools().placeOf(effect, village));
            if (holder.isAlive()) {
                effects = effects.then(
                        "  " + tool.name() + " (" + tool.glyph() + "): "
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
