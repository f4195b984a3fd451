package dev.stoa.ui;

import static org.mockito.AdditionalAnswers.answerVoid;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.doAnswer;

import dev.stoa.api.internal.match.MatchNews;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.Pace;
import dev.stoa.api.internal.match.SeatView;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Stands in for the match behind a mocked session. A test stubs and verifies the mock's plain methods, such as {@code scene}
 * and {@code apply}, and this makes views and news of them. It has no thread and no clock: a turn with no wait before it is
 * taken at the next update, and any other when the test calls {@link Fakes#passTime}.
 */
final class FakeMatch {
    private final MatchSession session;
    private final List<MatchNews.Turn> turns = new ArrayList<>();
    private Runnable listener = () -> {};
    private Pace pace = Pace.PAUSED;
    private boolean rewound;

    FakeMatch(MatchSession session) {
        this.session = session;
        doAnswer(call -> update()).when(session).update();
        doAnswer(call -> turns.add(new MatchNews.Turn(session.apply(call.getArgument(1)), false)))
                .when(session)
                .move(anyLong(), any());
        doAnswer(call -> {
                    session.undo();
                    return rewound = true;
                })
                .when(session)
                .takeBack();
        doAnswer(call -> listener = call.getArgument(0)).when(session).onChange(any());
        doAnswer(answerVoid(this::setPace)).when(session).setPace(any());
        doAnswer(call -> passTime()).when(session).awaitChange();
    }

    private void setPace(Pace wanted) {
        pace = wanted;
        nextWait().filter(Duration::isZero).ifPresent(none -> listener.run());
    }

    private SeatView update() {
        nextWait().filter(Duration::isZero).ifPresent(none -> takeTurn());
        MatchNews news = new MatchNews(rewound, List.copyOf(turns), Optional.empty(), session.takeNotices());
        turns.clear();
        rewound = false;
        return new SeatView(
                0,
                session.viewer(),
                session.botToMove(),
                session.scene(),
                session.actions(),
                session.outcome(),
                nextWait().isPresent(),
                session.recentMessages(),
                news);
    }

    private Void passTime() {
        nextWait().filter(wait -> !wait.isZero()).ifPresent(wait -> takeTurn());
        listener.run();
        return null;
    }

    private Optional<Duration> nextWait() {
        if (session.outcome().isPresent()) {
            return Optional.empty();
        }
        return session.botToMove().isPresent()
                ? pace.botTurns()
                : session.scene().autoAction().flatMap(any -> pace.automaticTurns());
    }

    private void takeTurn() {
        boolean bot = session.botToMove().isPresent();
        pace = pace.afterTurn();
        turns.add(new MatchNews.Turn(
                bot
                        ? session.applyBotMove()
                        : session.apply(session.scene().autoAction().orElseThrow()),
                bot));
        listener.run();
    }
}
