package dev.stoa.app.cli;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.Session;
import dev.stoa.app.platform.LocalHost;
import dev.stoa.app.platform.protocol.JsonProtocol;
import dev.stoa.app.platform.session.LiveSession;
import dev.stoa.app.platform.session.SessionFactory;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.plain.PlainFrontEnd;
import dev.stoa.ui.screen.FullScreenFrontEnd;

/** The way in which a game meets its player. */
enum FrontEndKind {
    FULL_SCREEN,
    PLAIN,
    JSON,
    BRIEF_JSON;

    static FrontEndKind choose(boolean plain, boolean json, CommandContext context) {
        if (plain && json) {
            throw new UsageException("Choose either --plain or --json.");
        }
        if (json) {
            return JSON;
        }
        return !plain && context.streams().attached() && FullScreenFrontEnd.available() ? FULL_SCREEN : PLAIN;
    }

    boolean isProtocol() {
        return this == JSON || this == BRIEF_JSON;
    }

    /** Whether a person at a terminal plays, and not a script. */
    boolean hasPerson(CommandContext context) {
        return this == FULL_SCREEN || (this == PLAIN && context.streams().inIsTerminal());
    }

    SessionFactory sessions(CommandContext context) {
        return new SessionFactory(context.installation(), this == FULL_SCREEN);
    }

    int menu(CommandContext context) {
        return status(frontEnd(context).menu());
    }

    int play(LiveSession session, CommandContext context) {
        if (isProtocol()) {
            new JsonProtocol(session, this == BRIEF_JSON, context.out(), context.streams()::tell)
                    .serve(context.streams().in());
            return ExitStatus.DONE;
        }
        return show(session, context);
    }

    int show(Session session, CommandContext context) {
        return status(frontEnd(context).play(session));
    }

    private FrontEnd frontEnd(CommandContext context) {
        Host host = new LocalHost(context.installation(), sessions(context), hasPerson(context));
        FrontEnd plain = new PlainFrontEnd(host, context.streams().in(), context.out());
        if (this == FULL_SCREEN) {
            context.warnings().hold();
            return new FullScreenFrontEnd(host, plain);
        }
        return plain;
    }

    private static int status(ExitReason ending) {
        return ending == ExitReason.INTERRUPTED ? ExitStatus.INTERRUPTED : ExitStatus.DONE;
    }
}
