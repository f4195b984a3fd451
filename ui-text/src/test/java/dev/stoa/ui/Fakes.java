package dev.stoa.ui;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Page;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.Tile;
import dev.stoa.api.view.Tint;
import dev.stoa.api.view.View;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A host and sessions with no game behind them. */
public final class Fakes {
    public static final ModeInfo DUEL =
            ModeInfo.of("duel", "The Duel", "Two sides take turns.").withHelp("Hit first.");
    public static final ModeInfo TIDE = ModeInfo.of("tide", "The Tide", "Water comes and goes.");
    public static final NewGame NEW_DUEL = new NewGame("duel", Map.of(), OptionalLong.empty());

    private Fakes() {}

    public static PlayerHost host() {
        PlayerHost host = mock(PlayerHost.class);
        when(host.canClearSave(any()))
                .thenAnswer(call -> call.<StoredGame>getArgument(0).finished());
        when(host.canClearRecording(any()))
                .thenAnswer(call -> call.<StoredGame>getArgument(0).finished());
        when(host.modes()).thenReturn(List.of(DUEL, TIDE));
        when(host.pluginsFolder()).thenReturn("/games/stoa/plugins");
        when(host.appearance()).thenReturn(Appearance.DEFAULT);
        when(host.optionsWithoutProfile(any())).thenAnswer(call -> host.options(call.getArgument(0)));
        when(host.options("duel"))
                .thenReturn(List.of(
                        Option.number("size", "How many take part.", 30, 1, 1000)
                                .suggesting(List.of("10", "100")),
                        Option.choice("ground", "Where they meet.", "sand", List.of("sand", "ice")),
                        Option.flag("skates", "Whether they glide.", false)
                                .onlyWhen(options -> options.text("ground").equals("ice"))));
        return host;
    }

    public static StoredGame stored(String name, boolean finished) {
        Instant noon = Instant.parse("2026-03-01T12:00:00Z");
        return new StoredGame(name, "duel", "Round 2 of " + name, noon, finished);
    }

    public static MatchSession session(Scene scene, Action... actions) {
        MatchSession session = mock(MatchSession.class);
        new FakeMatch(session);
        when(session.mode()).thenReturn(DUEL);
        when(session.seed()).thenReturn(42L);
        when(session.rematch()).thenReturn(Optional.of(NEW_DUEL));
        when(session.saveName()).thenReturn(Optional.of("duel-1"));
        shows(session, scene, actions);
        return session;
    }

    /** Has the match take the turn that its pace waits for, if any, and wake the front end. */
    public static void passTime(MatchSession session) {
        session.awaitChange();
    }

    public static void shows(MatchSession session, Scene scene, Action... actions) {
        when(session.scene()).thenReturn(scene);
        when(session.actions()).thenReturn(List.of(actions));
    }

    /** Has an action change the session and log some lines. */
    public static void on(MatchSession session, String actionId, Runnable change, String... lines) {
        doAnswer(call -> {
                    change.run();
                    return Stream.of(lines)
                            .map(line -> new Message(line, Style.PLAIN))
                            .toList();
                })
                .when(session)
                .apply(actionId);
    }

    public static void ends(MatchSession session) {
        shows(session, Scene.of("Dusk", Text.of("All is still.")));
        when(session.outcome()).thenReturn(Optional.of(Outcome.of("victory", "The west wins.")));
        when(session.metrics()).thenReturn(new TreeMap<>(Map.of("coins", 1200L, "rounds", 3L)));
    }

    public static MatchSession duel() {
        View west = Split.rows(Text.of("Myrto"), new Meter("HP", 322, 400, Style.GAIN));
        View east = Split.rows(Text.of("Ashwing"), new Meter("HP", 240, 400, Style.DANGER, Text.of("chilled")));
        Menu menu = new Menu(
                "Myrto's move",
                List.of(
                        MenuItem.action("Attack", "hit").withDetail(Text.of("88% to hit, 131 damage")),
                        MenuItem.submenu("Cast", List.of()).withKey('c').disabled("knows no spells"),
                        MenuItem.submenu(
                                        "Buy",
                                        List.of(
                                                MenuItem.action("Rope", "buy:rope")
                                                        .withNote(Text.of("5 coins")),
                                                MenuItem.action("Lamp", "buy:lamp")
                                                        .withKey('i')))
                                .withKey('b')
                                .stayingOpen(),
                        MenuItem.action("Yield", "yield")));
        return session(
                Scene.of("Duel · round 2", Split.columns(west, east))
                        .withMenu(menu)
                        .withPage(new Page('i', "inventory", Text.of("One spear."))),
                Action.of("hit", "Attack Ashwing").withKey('a'),
                Action.of("buy:rope", "Buy a rope"),
                Action.of("buy:lamp", "Buy a lamp"),
                Action.of("yield", "Yield").withKey('y').asking("Give up?"));
    }

    public static MatchSession walk() {
        List<Span> row = List.of(new Span("@ ", Style.STRONG), new Span(". ", Style.MUTED));
        return session(
                Scene.of("Field", new Grid(List.of(row), "Open ground lies to the east.")),
                Action.of("east", "Go east").withArrow(Arrow.RIGHT),
                Action.of("south", "Go south").withArrow(Arrow.DOWN),
                Action.of("west", "Go west").withArrow(Arrow.LEFT).disabled("a wall"),
                Action.of("rest", "Rest").withKey('r'));
    }

    /** A game that runs by itself, and ends after so many turns. */
    public static MatchSession tide(int turns) {
        MatchSession session =
                session(Scene.of("Tide", Text.of("Water.")).runningBy("next"), Action.of("next", "Next"));
        AtomicInteger taken = new AtomicInteger();
        on(
                session,
                "next",
                () -> {
                    if (taken.incrementAndGet() == turns) {
                        ends(session);
                    }
                },
                "A wave.");
        return session;
    }

    /** Runs by itself for three turns, and then waits, though its own action stays enabled. */
    public static MatchSession tideWithDecision() {
        MatchSession session = tide(-1);
        AtomicInteger taken = new AtomicInteger();
        on(session, "next", () -> {
            if (taken.incrementAndGet() == 3) {
                shows(
                        session,
                        Scene.of("Tide", Text.of("Turn back?")),
                        Action.of("next", "Next"),
                        Action.of("back", "Back"));
            }
        });
        return session;
    }

    public static final Seat WEST = new Seat("west", Seat.HUMAN);

    /** Seats a person in the west, and gives the mode some features. */
    public static MatchSession seated(MatchSession session, Seat east, Feature... features) {
        when(session.mode()).thenReturn(DUEL.with(features));
        when(session.seats()).thenReturn(List.of(WEST, east));
        when(session.ownSeats()).thenReturn(east.isHuman() && !east.equals(WEST) ? List.of(WEST, east) : List.of(WEST));
        when(session.viewer()).thenReturn(Optional.of(WEST));
        return session;
    }

    /** A board of 4 by 3 with a1 at the bottom: a pawn that can step or leap, a stuck one, and a cell with two uses. */
    public static MatchSession pawns() {
        Board board = Board.of(4, 3, cell -> switch (cell.name()) {
                    case "a1", "b1" -> Tile.of("P", "pawn").ownedBy(0);
                    case "b2" -> Tile.of("p", "foe").ownedBy(1).tinted(Tint.LAST_MOVE);
                    case "d3" -> Tile.EMPTY.tinted(Tint.SHADED);
                    default -> Tile.EMPTY;
                })
                .withFirstRowAtBottom();
        return session(
                Scene.of("Pawns", board),
                Action.of("step", "Step").moving(new Cell(0, 0), new Cell(0, 1)),
                Action.of("leap", "Leap").moving(new Cell(0, 0), new Cell(0, 2)),
                Action.of("push", "Push").moving(new Cell(1, 0), new Cell(1, 1)).disabled("it is blocked"),
                Action.of("wall", "Build a wall").at(new Cell(3, 0)),
                Action.of("well", "Dig a well").at(new Cell(3, 0)),
                Action.of("resign", "Resign").withKey('r'));
    }

    /** Takes a word of up to five letters, but not "quit". */
    public static MatchSession riddle() {
        MatchSession session = session(
                Scene.of("Riddle", Text.of("What has a neck?")),
                Action.of("say", "Answer").typing("Your answer?", 5, List.of("shirt")),
                Action.of("yield", "Yield").withKey('y'));
        when(session.apply("say:quit")).thenThrow(new RefusedException("That is no thing."));
        return session;
    }
}
