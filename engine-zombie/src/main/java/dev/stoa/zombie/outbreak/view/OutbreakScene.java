package dev.stoa.zombie.outbreak.view;

import dev.stoa.api.view.Grid;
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
import dev.stoa.zombie.outbreak.puzzle.Ending;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.ring.Person;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.view.LuckyBlows;
import dev.stoa.zombie.village.view.RingGrid;
import dev.stoa.zombie.village.view.RoundForecast;
import dev.stoa.zombie.village.view.RulesTable;
import dev.stoa.zombie.village.view.ToolMenu;
import dev.stoa.zombie.village.view.VillageText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The screen of a level: the ring with its forecast, the counts, the luck to come and the aim, over a menu of tools. */
public final class OutbreakScene implements ToolMenu.Stakes {
    private final Puzzle puzzle;
    private final Optional<Integer> par;
    private final Table attacks;

    public OutbreakScene(Puzzle puzzle, Optional<Integer> par) {
        this.puzzle = puzzle;
        this.par = par;
        this.attacks = RulesTable.attacks(
                puzzle.rules(),
                puzzle.startingRing().persons().stream().map(Person::kind).toList());
    }

    public Scene of(Village village) {
        Page rules = new Page(
                'r',
                "Rules",
                Split.rows(
                        attacks,
                        new Panel(
                                "Tools", RulesTable.tools(puzzle.rules().tools().all()))));
        if (puzzle.ending(village).isPresent()) {
            return showing(RoundForecast.none(village)).withPage(rules);
        }
        RoundForecast waiting = RoundForecast.of(puzzle.rules(), village, Decision.WAIT);
        return showing(waiting)
                .withMenu(new ToolMenu(puzzle.rules(), waiting, this, this::showing)
                        .menu(
                                "Before round " + waiting.after().round(),
                                puzzle.rules().tools().all()))
                .withPage(new Page('l', "Luck", luck(village).page()))
                .withPage(rules);
    }

    private Scene showing(RoundForecast forecast) {
        Level level = puzzle.level();
        String title = level.name() + " · round " + forecast.after().round() + " of " + level.rounds()
                + par.map(rounds -> " · par " + rounds).orElse("");
        View below = Split.rows(lines(forecast));
        View rules = new Panel("Who does what", attacks);
        View panels = forecast.isNone() ? rules : Split.columns(new Panel("This round", forecast.story()), rules);
        return Scene.of(title, Split.rows(ring(forecast, false), below))
                .withLargeBody(Split.rows(ring(forecast, true), below, panels));
    }

    /** The story speaks of the ring as it starts, so it goes after the first round. */
    private List<Text> lines(RoundForecast forecast) {
        List<Text> lines = new ArrayList<>(List.of(counts(forecast)));
        if (!forecast.isNone()) {
            lines.add(
                    puzzle.ending(forecast.after()).map(OutbreakScene::verdict).orElseGet(() -> luck(forecast.before())
                            .later()));
        }
        lines.add(Text.of(OutbreakText.aim(puzzle)
                        + par.map(rounds -> " ★★★ by round " + rounds + ".").orElse(""))
                .then(VillageText.effects(
                        puzzle.rules(), forecast.before(), puzzle.level().rounds())));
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
        for (Kind kind : puzzle.rules().kinds().all()) {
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

    private Grid ring(RoundForecast forecast, boolean large) {
        return RingGrid.of(
                puzzle.rules(),
                forecast,
                new RingGrid.Extras(puzzle.startingRing().wards(), false),
                large);
    }

    private LuckyBlows luck(Village village) {
        return new LuckyBlows(puzzle.rules(), village, puzzle.level().rounds());
    }

    @Override
    public Optional<Text> note(RoundForecast forecast) {
        return puzzle.ending(forecast.after())
                .map(ending -> ending == Ending.WON ? Text.of("wins", Style.GAIN) : Text.of("loses", Style.DANGER));
    }

    @Override
    public Text summary(RoundForecast forecast) {
        return puzzle.ending(forecast.after())
                .map(ending -> Text.of(
                        (ending == Ending.WON ? "You win: " : "You lose: ")
                                + OutbreakText.ending(puzzle, forecast.after(), ending) + "\n",
                        ending == Ending.WON ? Style.GAIN : Style.DANGER))
                .orElse(Text.EMPTY);
    }
}
