package dev.stoa.zombie.outbreak.view;

import dev.stoa.api.view.FirstFit;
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
import dev.stoa.zombie.village.VillageRules;
import dev.stoa.zombie.village.view.LuckyBlows;
import dev.stoa.zombie.village.view.RingGrid;
import dev.stoa.zombie.village.view.RoundForecast;
import dev.stoa.zombie.village.view.RulesTable;
import dev.stoa.zombie.village.view.ToolMenu;
import dev.stoa.zombie.village.view.VillageText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** The screen of a level: the ring with its forecast, the counts, the rounds to come and the aim, over a menu of tools. */
public final class OutbreakScene implements ToolMenu.Stakes {
    private static final int LINE = 74;
    /** An aim that is longer takes two lines with its par. */
    private static final int SHORT_AIM = 58;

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
            return showing(RoundForecast.none(village), "").withPage(rules);
        }
        RoundForecast waiting = RoundForecast.of(puzzle.rules(), village, Decision.WAIT);
        return showing(waiting, "If you only wait: ")
                .withMenu(new ToolMenu(
                                puzzle.rules(), waiting, this, forecast -> showing(forecast, "If you then only wait: "))
                        .menu(
                                "Before round " + waiting.after().round(),
                                puzzle.rules().tools().all()))
                .withWaitAction(VillageRules.WAIT)
                .withLazyPage(
                        'l',
                        "Later",
                        () -> Split.rows(
                                WaitingForecast.after(puzzle, waiting).page(),
                                new Panel("Luck", luck(village).page())))
                .withPage(rules);
    }

    private Scene showing(RoundForecast forecast, String ifWaiting) {
        Level level = puzzle.level();
        String title = level.name() + " · round " + forecast.after().round() + " of " + level.rounds()
                + par.map(rounds -> " · par " + rounds).orElse("");
        Optional<WaitingForecast> later =
                forecast.isNone() ? Optional.empty() : Optional.of(WaitingForecast.after(puzzle, forecast));
        View below = Split.rows(lines(forecast, later.map(rounds -> summary(forecast, rounds, ifWaiting))));
        Grid small = ring(forecast, false);
        return Scene.of(title, Split.rows(small, below))
                .withLazyLargeBody(() -> largeBody(forecast, later, small, below));
    }

    /** The rounds to come are the last panel to give way in a smaller window. */
    private View largeBody(RoundForecast forecast, Optional<WaitingForecast> later, Grid small, View below) {
        View rules = new Panel("Who does what", attacks);
        View top = Split.rows(new FirstFit(List.of(ring(forecast, true), small)), below);
        View peopled = Split.rows(RingGrid.withFigures(puzzle.rules(), forecast, extras()), below);
        if (later.isEmpty()) {
            return new FirstFit(List.of(Split.rows(peopled, rules), Split.rows(top, rules)));
        }
        IntFunction<View> table = most -> new Panel(
                most < later.get().villages().size() - 1
                        ? "The next " + most + " rounds, with no more tools"
                        : "The rounds to come, with no more tools",
                later.get().table(most));
        View rounds = table.apply(Village.MOST_ROUNDS);
        View story = new Panel("This round", forecast.story());
        return new FirstFit(List.of(
                Split.rows(
                        peopled,
                        luck(forecast.before()).later(),
                        Split.columns(rounds, story).weighted(0, 1)),
                Split.rows(peopled, Split.columns(rounds, story).weighted(0, 1)),
                Split.rows(top, Split.columns(rounds, story).weighted(0, 1)),
                Split.rows(top, rounds),
                Split.rows(top, table.apply(6)),
                Split.rows(top, table.apply(4)),
                Split.rows(top, table.apply(2))));
    }

    /** The forecast gets two lines of the smallest screen, or one in the first round if the level's aim needs two. */
    private Text summary(RoundForecast forecast, WaitingForecast later, String ifWaiting) {
        return puzzle.ending(forecast.after())
                .map(OutbreakScene::verdict)
                .orElseGet(() -> later.summary(
                        ifWaiting,
                        forecast.before().round() == 0
                                        && OutbreakText.aim(puzzle).length() > SHORT_AIM
                                ? LINE
                                : 2 * LINE - 10));
    }

    /** The story speaks of the ring as it starts, so it goes after the first round. */
    private List<Text> lines(RoundForecast forecast, Optional<Text> later) {
        List<Text> lines = new ArrayList<>(List.of(counts(forecast)));
        later.ifPresent(lines::add);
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
        return RingGrid.of(puzzle.rules(), forecast, extras(), large);
    }

    private RingGrid.Extras extras() {
        return new RingGrid.Extras(puzzle.startingRing().wards(), false);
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
