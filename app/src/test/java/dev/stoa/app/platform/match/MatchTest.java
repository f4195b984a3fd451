package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.Session;
import dev.stoa.api.internal.match.MatchNews;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.Pace;
import dev.stoa.api.internal.match.SeatView;
import dev.stoa.app.Homes;
import dev.stoa.app.SeatedModes;
import dev.stoa.app.platform.plugin.Jars;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchTest {
    private static final Optional<Duration> AN_HOUR = Optional.of(Duration.ofHours(1));

    @TempDir
    Path home;

    private MatchFactory matches;

    @BeforeEach
    void install() throws IOException {
        SeatedModes.withRace(home);
        matches = Homes.matches(home, false);
    }

    private Match race(int goal, String hare, String fox) throws StoreException {
        return matches.start(new NewGame(
                "race", Map.of("goal", String.valueOf(goal)), OptionalLong.of(1), Map.of("hare", hare, "fox", fox)));
    }

    private Match ring() throws StoreException {
        return matches.start(new NewGame("zombie", Map.of("size", "100"), OptionalLong.of(1)));
    }

    /** A mode of one move, with some of its code replaced. */
    private Match toss(String... partsAndCode) throws IOException, StoreException {
        Jars.mode(home, "toss", partsAndCode).at(home.resolve("plugins/toss.jar"));
        return matches.start(new NewGame("toss", Map.of(), OptionalLong.of(1)));
    }

    /** Reads for as long as the session's pace keeps the match going, and returns the number of turns that it was told of. */
    private static int follow(MatchSession session) {
        int turns = 0;
        for (SeatView view = session.update(); ; view = session.update()) {
            turns += view.news().turns().size();
            if (!view.running()) {
                return turns;
            }
            session.awaitChange();
        }
    }

    @Test
    void theMatchMovesABotAndWakesEverySession() throws Exception {
        Match match = race(99, Seat.HUMAN, "random");
        try (SeatSession hare = match.joinAsEveryone();
                SeatSession spectator = match.join(Set.of())) {
            hare.move(hare.update().turnId(), "walk");
            hare.update();
            CountDownLatch woken = new CountDownLatch(1);
            spectator.onChange(woken::countDown);

            hare.setPace(Pace.botsAtOnce(Pace.UNLIMITED));

            woken.await();

            assertThat(spectator.update().news().turns())
                    .map(MatchNews.Turn::byBot)
                    .containsExactly(false, true);
        }
    }

    @Test
    void theFastestPaceCountsUpToItsLimit() throws Exception {
        Match match = ring();
        try (SeatSession slow = match.joinAsEveryone();
                SeatSession fast = match.joinAsEveryone()) {
            slow.setPace(new Pace(AN_HOUR, AN_HOUR, Pace.UNLIMITED));
            fast.setPace(Pace.atOnce(3));

            assertThat(follow(fast)).isEqualTo(3);
            assertThat(slow.update().news().turns()).hasSize(3);
        }
    }

    @Test
    void aSpectatorCannotRunAPersonsScene() throws Exception {
        try (SeatSession spectator = ring().join(Set.of())) {
            spectator.setPace(Pace.atOnce(3));

            assertThat(follow(spectator)).isZero();
        }
    }

    @Test
    void aKeyThatTheClockOvertookStillCounts() throws Exception {
        try (SeatSession session = ring().joinAsEveryone()) {
            long shown = session.update().turnId();
            session.setPace(Pace.atOnce(1));
            follow(session);

            session.move(shown, "round");

            assertThat(session.runningGame().turn()).isEqualTo(2);
            assertThatThrownBy(() -> session.move(shown, "round")).hasMessageContaining("too late");
        }
    }

    @Test
    void aTurnsIdIsNotUsedAgainAfterAnUndo() throws Exception {
        try (SeatSession both = race(99, Seat.HUMAN, Seat.HUMAN).joinAsEveryone()) {
            long opening = both.update().turnId();
            both.move(opening, "walk");
            both.undo();

            assertThatThrownBy(() -> both.move(opening, "walk")).hasMessageContaining("too late");
        }
    }

    @Test
    void oneOfTwoPlayersCannotTakeAMoveBackAndNobodyCanTakeABotsSeat() throws Exception {
        try (SeatSession hare = race(99, Seat.HUMAN, Seat.HUMAN).join(Set.of(0))) {
            hare.move("walk");
            assertThatThrownBy(hare::undo).hasMessageContaining("all the players share a keyboard");
        }
        Match withBot = race(99, Seat.HUMAN, "random");
        assertThatThrownBy(() -> withBot.join(Set.of(1))).hasMessage("Only a person's seat can be taken.");
        withBot.joinAsEveryone().close();
    }

    @Test
    void aSessionThatFallsFarBehindGoesOnFromTheRecentMessages() throws Exception {
        Match match = Match.unsaved(
                notices -> matches.prepare(
                        new NewGame("race", Map.of("goal", "1000"), OptionalLong.of(1), Map.of("fox", Seat.HUMAN))),
                matches.shared(),
                Hosting.LOCAL);
        try (SeatSession players = match.joinAsEveryone();
                SeatSession asleep = match.join(Set.of())) {
            IntStream.range(0, 1200).forEach(turn -> players.apply("walk"));

            SeatView view = asleep.update();

            assertThat(view.news().rewound()).isTrue();
            assertThat(view.news().turns()).isEmpty();
            assertThat(view.recentMessages())
                    .hasSize(100)
                    .last()
                    .extracting(Message::text)
                    .isEqualTo("Seat 1 is at 600.");
        }
    }

    @Test
    void itStaysOpenUntilTheLastSessionLeavesTheEndScreen() throws Exception {
        Match match = race(1, Seat.HUMAN, Seat.HUMAN);
        SeatSession spectator = match.join(Set.of());
        SeatSession players = match.joinAsEveryone();
        players.move("walk");
        players.close();

        assertThatThrownBy(players::undo).hasMessage("You have left this game.");
        assertThatThrownBy(() -> matches.resume("race-1")).isInstanceOf(StoreException.class);
        spectator.close();

        assertThatThrownBy(match::joinAsEveryone).hasMessage("This game is closed.");
        try (SeatSession again = matches.resume("race-1").joinAsEveryone()) {
            assertThat(again.outcome()).isPresent();
        }
    }

    @Test
    void aResultThatCannotBeStoredIsTriedAgainWithNobodyAsking() throws Exception {
        try (SeatSession session = race(1, Seat.HUMAN, "random").joinAsEveryone()) {
            Path obstacle = Files.createFile(home.resolve("progress"));
            session.move("walk");
            assertThat(session.saveProblem()).isPresent();
            Semaphore wakes = new Semaphore(0);
            session.onChange(wakes::release);

            Files.delete(obstacle);
            while (session.saveProblem().isPresent()) {
                wakes.acquire();
            }

            assertThat(session.highScores()).hasSize(1);
        }
    }

    @Test
    void aModeThatThrowsEndsTheMatchForEveryone() throws Exception {
        Match match = toss("apply", "if (!done) throw new IllegalStateException(\"Lost the coin\");");
        try (SeatSession player = match.joinAsEveryone();
                SeatSession spectator = match.join(Set.of())) {
            assertThatThrownBy(() -> player.move("toss")).hasMessageContaining("Lost the coin");

            spectator.awaitChange();

            assertThatThrownBy(spectator::update)
                    .isInstanceOf(HostException.class)
                    .hasMessageContaining("Lost the coin");
        }
    }

    @Test
    void anAutomaticTurnThatIsRefusedPausesItsSessionAndSaysWhy() throws Exception {
        Match match = toss(
                "view",
                "if (!done) return Scene.of(\"Toss\", Text.EMPTY).runningBy(\"toss\");",
                "apply",
                "if (!done) throw new RefusedException(\"Not yet.\");");
        try (SeatSession player = match.joinAsEveryone();
                SeatSession spectator = match.join(Set.of())) {
            player.setPace(Pace.atOnce(Pace.UNLIMITED));
            player.awaitChange();

            SeatView view = player.update();

            assertThat(view.news().refusal()).hasValue("Not yet.");
            assertThat(view.running()).isFalse();
            assertThat(spectator.update().news().refusal()).isEmpty();
        }
    }

    @Test
    void aCallerOfTheReleasedSessionStillMovesEachBotItself() {
        Host host = Homes.host(home);
        try (Session session = host.start(new NewGame(
                "race", Map.of("runners", "3"), OptionalLong.of(1), Map.of("fox", "random", "owl", "mcts:5")))) {
            assertThat(session.apply("walk")).map(Message::text).containsExactly("Seat 0 is at 1.");
            for (int seat : List.of(1, 2)) {
                assertThat(session.awaitBot(Session.UNTIL_DONE)).isTrue();
                assertThat(session.botToMove()).hasValue(session.seats().get(seat));
                assertThat(session.actions()).isEmpty();
                assertThat(session.applyBotMove())
                        .singleElement()
                        .extracting(Message::text)
                        .asString()
                        .startsWith("Seat " + seat);
            }
            assertThat(session.awaitBot(Duration.ZERO)).isFalse();
            assertThatThrownBy(session::applyBotMove).hasMessage("No bot is to move.");
            assertThat(session.awaitHint(Session.UNTIL_DONE)).isPresent();
            session.undo();
            assertThat(session.recentMessages()).isEmpty();
        }
    }

    @Test
    void theReleasedUndoLeavesItsMessageAmongTheRecentOnesAlone() throws Exception {
        try (Session both = race(99, Seat.HUMAN, Seat.HUMAN).joinAsEveryone()) {
            both.apply("walk");
            both.undo();

            assertThat(both.recentMessages())
                    .map(Message::text)
                    .containsExactly("The last move of hare was taken back by fox.");
            assertThat(both.apply("walk")).map(Message::text).containsExactly("Seat 0 is at 1.");
        }
    }
}
