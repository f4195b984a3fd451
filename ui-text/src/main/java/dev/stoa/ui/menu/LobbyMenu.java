package dev.stoa.ui.menu;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.match.ClockText;
import dev.stoa.api.internal.match.Lobby;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.controller.RoomController;
import dev.stoa.ui.controller.RoomText;
import dev.stoa.ui.text.NumberText;
import dev.stoa.ui.widget.ListItem;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The matches on a server: the player's own, then those with an open seat, then those to watch. */
record LobbyMenu(PlayerHost host, Lobby lobby) implements MenuModel {
    static final String TITLE = "Lobby";

    private static final int NAMED_PLAYERS = 20;

    /** Why a match is listed, in the order of the list. */
    private enum Reason {
        MY_MOVE,
        INVITED,
        MINE,
        OPEN,
        TO_WATCH,
        FINISHED
    }

    @Override
    public String title() {
        return TITLE + " · " + NumberText.count(lobby.online().size(), "player") + " online";
    }

    @Override
    public Optional<Lobby> follows() {
        return Optional.of(lobby);
    }

    @Override
    public List<MenuEntry> entries() {
        return Stream.concat(
                        Stream.of(newMatch()),
                        lobby.matches().stream()
                                .sorted(Comparator.comparing(match -> reason(match, lobby.player())))
                                .map(this::entry))
                .toList();
    }

    /** What the main menu shows of the lobby, such as {@code your move in 1 match}. */
    static Text news(Lobby lobby) {
        Map<Reason, Long> counts = lobby.matches().stream()
                .collect(Collectors.groupingBy(match -> reason(match, lobby.player()), Collectors.counting()));
        long myMove = counts.getOrDefault(Reason.MY_MOVE, 0L);
        long invited = counts.getOrDefault(Reason.INVITED, 0L);
        long open = counts.getOrDefault(Reason.OPEN, 0L);
        return Text.of(myMove == 0 ? "" : "your move in " + myMove + ", ", Style.GAIN)
                .then(invited == 0 ? "" : NumberText.count(invited, "invitation") + ", ", Style.GAIN)
                .then(open == 0 ? "" : open + " to join, ", Style.INFO)
                .then(lobby.online().size() + " online", Style.MUTED);
    }

    private MenuEntry newMatch() {
        List<String> online = lobby.online();
        String names = String.join(", ", online.subList(0, Math.min(NAMED_PLAYERS, online.size())))
                + (online.size() > NAMED_PLAYERS ? ", …" : "");
        return new MenuEntry.Item(
                new ListItem('n', "New match"),
                "New match. Online: " + names,
                new MenuEntry.Detail(
                        "",
                        Text.of("Choose a game, and give each seat to yourself, a bot, a named player or anyone.\n")
                                .then("Online: " + names, Style.MUTED)),
                List.of(new MenuEntry.Command(
                        "New match",
                        presenter -> presenter.choose(
                                "New match",
                                lobby.sharedGames().stream().map(this::setUp).toList()))));
    }

    private MenuEntry.Command setUp(NewGame game) {
        ModeInfo mode = host.modes().stream()
                .filter(each -> each.id().equals(game.modeId()))
                .findFirst()
                .orElseThrow();
        return new MenuEntry.Command(mode.title(), presenter -> presenter.setUp(mode, new NewGameForm(host, game)));
    }

    private MenuEntry entry(MatchListing match) {
        Text state = state(match, lobby.player());
        String seats = match.describeSeats();
        String clock = match.clock()
                .map(time -> " Each move has " + ClockText.of(time) + ", and is then made by a bot.")
                .orElse("");
        Text detail = RoomText.people(match)
                .then("\n" + match.result().orElse("Created by " + match.creator() + "." + clock));
        return new MenuEntry.Item(
                new ListItem(ListItem.NO_KEY, label(match), state, true, seats),
                label(match) + ", " + state.plain() + ". " + seats,
                new MenuEntry.Detail(label(match), detail),
                commands(match));
    }

    static String label(MatchListing match) {
        return match.title() + " #" + match.id();
    }

    private static Reason reason(MatchListing match, String player) {
        if (match.result().isPresent()) {
            return Reason.FINISHED;
        }
        if (match.hasPlayer(player)) {
            return match.isTurnOf(player) && match.shared() ? Reason.MY_MOVE : Reason.MINE;
        }
        if (match.isInvited(player)) {
            return Reason.INVITED;
        }
        return match.seatsOpenTo(player).isEmpty() ? Reason.TO_WATCH : Reason.OPEN;
    }

    static Text state(MatchListing match, String player) {
        boolean late = match.deadline().filter(Instant.now()::isAfter).isPresent();
        String waiting = match.mover()
                .map(seat -> seat.name() + (late ? " is out of time" : " to move"))
                .orElse("waiting for players");
        return switch (reason(match, player)) {
            case MY_MOVE -> Text.of("your move", Style.GAIN);
            case INVITED -> Text.of(match.creator() + " invites you", Style.GAIN);
            case MINE -> Text.of(match.shared() ? waiting : "your own game", Style.PLAIN);
            case OPEN -> Text.of(NumberText.count(match.seatsOpenTo(player).size(), "open seat"), Style.INFO);
            case TO_WATCH -> Text.of("to watch" + (match.hasBegun() ? "" : ", " + waiting), Style.MUTED);
            case FINISHED -> Text.of("finished", Style.MUTED);
        };
    }

    private List<MenuEntry.Command> commands(MatchListing match) {
        String player = lobby.player();
        MenuEntry.Command watch =
                new MenuEntry.Command("Watch", 'w', presenter -> presenter.play(lobby.watch(match.id())));
        List<MenuEntry.Command> joins = match.seatsOpenTo(player).stream()
                .map(seat -> new MenuEntry.Command(
                        "Take " + seat.seat(),
                        presenter -> presenter.play(lobby.join(match.id(), Optional.of(seat.seat())))))
                .toList();
        MenuEntry.Command first = watch;
        if (match.hasPlayer(player)) {
            first = new MenuEntry.Command(
                    "Open", presenter -> presenter.play(lobby.join(match.id(), Optional.empty())));
        } else if (!joins.isEmpty()) {
            first = joins.size() == 1
                    ? joins.get(0)
                    : new MenuEntry.Command("Join", presenter -> presenter.choose(label(match), joins));
        }
        Optional<MenuEntry.Command> second = RoomController.leaveQuestion(match, player)
                .map(question -> leave("Leave", question, match))
                .or(() -> reason(match, player) == Reason.INVITED
                        ? Optional.of(leave("Decline", "Decline the seat, and leave it open to anyone?", match))
                        : Optional.of(watch).filter(any -> !joins.isEmpty()));
        return Stream.concat(Stream.of(first), second.stream()).toList();
    }

    private MenuEntry.Command leave(String verb, String question, MatchListing match) {
        return new MenuEntry.Command(
                verb, 'd', presenter -> presenter.confirm(question, () -> lobby.leave(match.id())));
    }
}
