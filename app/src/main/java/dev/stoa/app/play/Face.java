package dev.stoa.app.play;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.Session;
import dev.stoa.app.cli.Context;
import dev.stoa.app.cli.ExitStatus;
import dev.stoa.app.cli.UsageException;
import dev.stoa.app.host.LocalHost;
import dev.stoa.app.protocol.JsonProtocol;
import dev.stoa.app.session.LiveSession;
import dev.stoa.app.session.Sessions;
import dev.stoa.ui.Ending;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.plain.Plain;
import dev.stoa.ui.screen.FullScreen;

/** The way in which a game meets its player. */
enum Face {
    FULL_SCREEN,
    PLAIN,
    JSON;

    static Face choose(boolean plain, boolean json, Context context) {
        if (plain && json) {
            throw new UsageException("Choose either --plain or --json.");
        }
        if (json) {
            return JSON;
        }
        return !plain && context.streams().attached() && FullScreen.available() ? FULL_SCREEN : PLAIN;
    }

    Sessions sessions(Context context) {
        return new Sessions(context.installation(), this == FULL_SCREEN);
    }

    int menu(Context context) {
        return status(frontEnd(context).menu());
    }

    int play(LiveSession session, Context context) {
        if (this == JSON) {
            new JsonProtocol(session, context.out(), context.streams()::tell)
                    .serve(context.streams().in());
            return ExitStatus.DONE;
        }
        return show(session, context);
    }

    int show(Session session, Context context) {
        return status(frontEnd(context).play(session));
    }

    private FrontEnd frontEnd(Context context) {
        Host host = new LocalHost(context.installation(), sessions(context));
        FrontEnd plain = new Plain(host, context.streams().in(), context.out());
        if (this == FULL_SCREEN) {
            context.warnings().hold();
            return new FullScreen(host, plain);
        }
        return plain;
    }

    private static int status(Ending ending) {
        return ending == Ending.INTERRUPTED ? ExitStatus.INTERRUPTED : ExitStatus.DONE;
    }
}
