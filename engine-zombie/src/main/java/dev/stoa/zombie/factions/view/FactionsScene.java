package dev.stoa.zombie.factions.view;

import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.zombie.factions.rules.Contest;
import dev.stoa.zombie.factions.rules.Position;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import dev.stoa.zombie.village.view.LuckyBlows;
import dev.stoa.zombie.village.view.RingGrid;
import dev.stoa.zombie.village.view.RoundForecast;
import dev.stoa.zombie.village.view.RulesTable;
import dev.stoa.zombie.village.view.ToolMenu;
import dev.stoa.zombie.village.view.VillageText;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ring with its forecast, over a line for each side in the order in which they act. Every seat sees the same, but for the menu. */
public final class FactionsScene implements ToolMenu.Stakes {
    private final Contest contest;
    private final Position position;
    private final VillageRules rules;
    private final int mover;
    private final Table attacks;

    /** The round if nobody uses another tool. */
    private final RoundForecast waiting;

    public FactionsScene(Contest contest, Position position) {
        this.contest = contest;
        this.position = position;
        this.rules = contest.rulesAt(position);
        this.mover = contest.seatToMove(position);
        this.attacks = RulesTable.attacks(rules, rules.kinds().all());
        if (position.isPlacing()) {
            waiting = firstBlows(position.village());
        } else {
            waiting = contest.isOver(position)
                    ? RoundForecast.none(position.village())
                    : RoundForecast.of(rules, position.village(), Decision.WAIT);
        }
    }

    public Scene scene(boolean withMenu) {
        Scene scene = showing(waiting);
        if (position.isPlacing()) {
            scene = withMenu
                    ? scene.withMenu(new PlacingMenu(contest, position).menu(village -> showing(firstBlows(village))))
                    : scene;
        } else if (!waiting.isNone()) {
            String title = contest.kindOf(mover).name() + ", before round "
                    + waiting.after().round();
            scene = withMenu
                    ? scene.withMenu(
                            new ToolMenu(rules, waiting, this, this::showing).menu(title, contest.toolsOf(mover)))
                    : scene;
            scene = scene.withPage(new Page('l', "Luck", luck(waiting).page()));
        }
        return scene.withPage(new Page(
                'r',
                "Rules",
                Split.rows(attacks, Split.rows(seats().map(this::toolsPanel).toList()))));
    }

    private RoundForecast firstBlows(Village village) {
        return new RoundForecast(village, contest.firstBlows(village), Text.EMPTY);
    }

    private View toolsPanel(int seat) {
        return new Panel(contest.kindOf(seat).name() + "'s tools", RulesTable.tools(contest.toolsOf(seat)));
    }

    private Scene showing(RoundForecast forecast) {
        String title = (isToMove(mover) ? contest.kindOf(mover).name() + "'s move" : "Factions") + " · "
                + (position.isPlacing()
                        ? "placing"
                        : "round " + forecast.after().round() + " of " + Contest.ROUNDS);
        RingGrid.Extras extras = new RingGrid.Extras(List.of(), position.isPlacing());
        View below = Split.rows(
                new Table(List.of(), seats().map(seat -> side(seat, forecast)).toList()), footnote(forecast));
        View rulesPanel = new Panel("Who does what", attacks);
        View panels = position.isPlacing() || forecast.isNone()
                ? rulesPanel
                : Split.columns(new Panel("This round", forecast.story()), rulesPanel);
        return Scene.of(title, Split.rows(RingGrid.of(rules, forecast, extras, false), below))
                .withLazyLargeBody(() -> new FirstFit(List.of(
                        Split.rows(RingGrid.withFigures(rules, forecast, extras), below, panels),
                        Split.rows(RingGrid.of(rules, forecast, extras, true), below, panels))));
    }

    private Stream<Integer> seats() {
        return IntStream.range(0, Contest.SEATS.size())
                .mapToObj(turn -> waiting.isNone() ? turn : contest.seatInTurn(position, turn));
    }

    private boolean isToMove(int seat) {
        return seat == mover && !waiting.isNone() && !contest.isRoundDue(position);
    }

    private List<Text> side(int seat, RoundForecast forecast) {
        Kind kind = contest.kindOf(seat);
        boolean toMove = isToMove(seat);
        Text name = Text.of(toMove ? "▸ " : "  ", Style.STRONG).then(kind.glyph() + " " + kind.name(), kind.style());
        if (position.isPlacing()) {
            return List.of(name, Text.of(contest.faction(seat).description(), toMove ? Style.PLAIN : Style.MUTED));
        }
        int now = contest.health(forecast.before(), seat);
        int next = contest.health(forecast.after(), seat);
        boolean leads = contest.leaders(forecast.after()).contains(seat);
        return List.of(
                name,
                Text.of("health " + now + (next == now ? "" : " → " + next), leads ? Style.STRONG : Style.PLAIN),
                Text.of(leads ? "★" : "", Style.WARNING),
                Text.of(now == 0 ? "nobody left" : toolsLeft(seat, forecast.before()), Style.MUTED));
    }

    private String toolsLeft(int seat, Village village) {
        String left = contest.toolsOf(seat).stream()
                .filter(tool -> village.bag().contains(tool.id()))
                .map(tool -> Collections.frequency(village.bag(), tool.id()) + " " + tool.name())
                .collect(Collectors.joining(", "));
        return left.isEmpty() ? "no tools left" : left;
    }

    private Text footnote(RoundForecast forecast) {
        if (forecast.isNone()) {
            return Text.EMPTY;
        }
        if (position.isPlacing()) {
            return Text.of(
                    "Each strikes the next, clockwise. The most health after " + Contest.ROUNDS + " rounds wins.",
                    Style.INFO);
        }
        return luck(forecast).coming().then(".").then(VillageText.effects(rules, forecast.before(), Contest.ROUNDS));
    }

    private LuckyBlows luck(RoundForecast forecast) {
        return new LuckyBlows(rules, forecast.before(), forecast.before().round() + 1);
    }

    /** What each side's health would be after the round, compared with waiting. */
    @Override
    public Optional<Text> note(RoundForecast forecast) {
        Text note = Text.EMPTY;
        for (int seat = 0; seat < Contest.SEATS.size(); seat++) {
            int change = contest.health(forecast.after(), seat) - contest.health(waiting.after(), seat);
            if (change != 0) {
                note = note.then(note.spans().isEmpty() ? "" : " ")
                        .then(
                                contest.kindOf(seat).glyph() + (change > 0 ? "+" : "") + change,
                                (change > 0) == (seat == mover) ? Style.GAIN : Style.DANGER);
            }
        }
        return Optional.of(note);
    }

    @Override
    public Text summary(RoundForecast forecast) {
        String later = IntStream.range(position.acted() + 1, Contest.SEATS.size())
                .map(turn -> contest.seatInTurn(position, turn))
                .filter(seat -> contest.health(forecast.before(), seat) > 0)
                .mapToObj(seat -> contest.kindOf(seat).name())
                .collect(Collectors.joining(" and "));
        if (!later.isEmpty()) {
            return Text.of("Still to act after you: " + later + ".\n", Style.INFO);
        }
        boolean atOnce = contest.hasOneKind(forecast.before());
        return atOnce || contest.ends(forecast.after())
                ? Text.of(
                        FactionsNarrator.ending(contest, atOnce ? forecast.before() : forecast.after()) + "\n",
                        contest.lead(forecast.after(), mover) > 0 ? Style.GAIN : Style.DANGER)
                : Text.of("You act last, so this forecast holds.\n", Style.INFO);
    }
}
