package dev.stoa.rpg.adventure;

import dev.stoa.api.view.Style;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.util.List;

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
                        (game, log) -> game.players().call(seat)))
                .toList();
    }

    public Command done() {
        return Command.of("done", () -> "Done", (game, log) -> {
            log.say(Style.MUTED, () -> mover(game) + " is done.");
            game.players().endCalledTurn();
        });
    }

    /** The command that is being voted on. */
    public Command requested(AdventureView game) {
        String id = game.players().consent().request().orElseThrow().command();
        return commands.get()
                .find(game, game.phaseBehindVote(), id)
                .filter(Command::allowed)
                .orElseThrow(() -> new IllegalArgumentException("The request '" + id + "' cannot be carried out."));
    }

    /** The last consent carries the command out. */
    public Command agree() {
        return Command.of("agree", () -> "Agree", (game, log) -> {
            log.say(Style.GAIN, () -> mover(game) + " agrees.");
            Command requested = requested(game);
            if (game.players().consent().agree()) {
                requested.effect().accept(game, log);
            }
        });
    }

    public Command refuse() {
        return Command.of("refuse", () -> "Refuse", (game, log) -> {
            log.say(Style.WARNING, () -> mover(game) + " says no.");
            game.players().consent().refuse();
        });
    }

    private static String mover(AdventureView game) {
        return Players.name(game.players().toMove());
    }
}
