package dev.stoa.rpg.adventure;

import dev.stoa.api.view.Style;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;
import java.util.Objects;

/** What only several players need: handing the move over on the map, and answering a request for gold. */
public final class PlayerCommands {
    private final Provider<AvailableCommands> commands;

    @Inject
    PlayerCommands(Provider<AvailableCommands> commands) {
        this.commands = commands;
    }

    /** The leader can give any other player a turn. */
    public List<Command> calls(AdventureView view) {
        return view.players().others(view.players().leader()).stream()
                .map(seat -> Command.of(
                        "call:" + Players.SEATS.get(seat),
                        () -> "Give " + Players.name(seat) + " a turn",
                        (game, log) -> game.players().waiting.add(seat)))
                .toList();
    }

    public Command done() {
        return Command.of("done", () -> "Done", (game, log) -> {
            int seat = game.players().waiting.remove(0);
            log.say(Style.MUTED, () -> Players.name(seat) + " is done.");
        });
    }

    /** The command that is being voted on. */
    public Command requested(AdventureView game) {
        String id = Objects.requireNonNull(game.players().request).command();
        return commands.get()
                .find(game, game.phaseBehindVote(), id)
                .filter(Command::allowed)
                .orElseThrow(() -> new IllegalArgumentException("The request '" + id + "' cannot be carried out."));
    }

    /** The last consent carries the command out. */
    public Command agree() {
        return Command.of("agree", () -> "Agree", (game, log) -> {
            Players players = game.players();
            Players.Request request = Objects.requireNonNull(players.request);
            log.say(Style.GAIN, () -> Players.name(request.voters().get(0)) + " agrees.");
            players.request = new Players.Request(
                    request.command(), request.voters().stream().skip(1).toList());
            if (!players.isVoting()) {
                Command granted = requested(game);
                players.request = null;
                granted.effect().accept(game, log);
            }
        });
    }

    public Command refuse() {
        return Command.of("refuse", () -> "Refuse", (game, log) -> {
            Players players = game.players();
            Players.Request request = Objects.requireNonNull(players.request);
            log.say(Style.WARNING, () -> Players.name(request.voters().get(0)) + " says no.");
            players.vetoed.add(request.command());
            players.request = null;
        });
    }
}
