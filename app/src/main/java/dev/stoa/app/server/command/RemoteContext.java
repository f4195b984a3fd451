package dev.stoa.app.server.command;

import dev.stoa.api.host.Printable;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.FrontEndKind;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.platform.protocol.JsonProtocol;
import dev.stoa.app.server.lobby.ServerHost;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.plain.PlainFrontEnd;
import dev.stoa.ui.screen.FullScreenFrontEnd;
import java.util.Optional;
import java.util.function.Function;

/** What a command over SSH can reach. A command gets a host only by logging in. */
record RemoteContext(Client client, Registration registration, Installation installation) {
    boolean hasScreen() {
        return client.hasTerminal() && client.environment().movesCursor();
    }

    /** Logs in for a command that prints and ends. */
    ServerHost logIn(Optional<String> code) {
        return client.admit(registration.require(client, code, false), false);
    }

    /** Logs in to play. Only a person is asked for the invitation, or whoever opens the menu. */
    ServerHost logIn(FrontEndKind kind, boolean opensMenu) {
        boolean person = kind.hasPerson(client::hasTerminal);
        return client.admit(registration.require(client, Optional.empty(), person || opensMenu), person);
    }

    /** Plays a session to its end, and returns the exit status. */
    int play(ServerHost host, FrontEndKind kind, SeatSession session) {
        if (!kind.isProtocol()) {
            return show(host, kind, frontEnd -> frontEnd.play(session));
        }
        new JsonProtocol(session, kind == FrontEndKind.BRIEF_JSON, client.out(), this::tell).serve(client.in());
        return ExitStatus.DONE;
    }

    int show(ServerHost host, FrontEndKind kind, Function<FrontEnd, ExitReason> use) {
        FrontEnd frontEnd = kind == FrontEndKind.FULL_SCREEN
                ? new FullScreenFrontEnd(host, client.takeScreen(), client.environment())
                : new PlainFrontEnd(host, client.in(), client.out(), client.environment());
        return use.apply(frontEnd) == ExitReason.INTERRUPTED ? ExitStatus.INTERRUPTED : ExitStatus.DONE;
    }

    void tell(String sentence) {
        client.err().println("stoa: " + Printable.line(sentence));
        client.err().flush();
    }
}
