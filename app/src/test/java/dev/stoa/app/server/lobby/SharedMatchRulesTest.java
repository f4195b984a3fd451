package dev.stoa.app.server.lobby;

import static dev.stoa.app.server.lobby.TestLobby.race;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.Room;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.server.SshProcess;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seats, undo, the clock and leaving. Each test's first match has the id 1. */
class SharedMatchRulesTest {
    @TempDir
    Path folder;

    private TestLobby lobby;

    @BeforeEach
    void start() throws Exception {
        lobby = new TestLobby(folder.resolve("home"), "");
    }

    @AfterEach
    void stop() {
        lobby.close();
    }

    private static void until(BooleanSupplier condition) {
        SshProcess.until(condition, () -> "It never came to that.");
    }

    private static Room room(SeatSession session) {
        return session.room().orElseThrow();
    }

    private static long turn(SeatSession session) {
        return session.atomically(() -> session.runningGame().turn());
    }

    private SeatSession create(String name, NewGame game) {
        return lobby.of(name).create(game, Optional.empty());
    }

    @Test
    void nobodyMovesUntilEverySeatIsTakenNotEvenABot() {
        SeatSession ann = create("ann", race("hare", "random", "fox", "human", "owl", "open"));
        ann.runBots(5);
        assertThat(turn(ann)).isZero();
        assertThat(ann.waitingFor()).map(Seat::name).hasValue("owl");

        lobby.join("bob", "1");
        ann.runBots(5);
        assertThat(ann.actions()).isNotEmpty();
    }

    @Test
    void onlyTheCreatorBeginsWithBots() {
        SeatSession ann = create("ann", race("fox", "open", "owl", "open"));
        SeatSession bob = lobby.of("bob").join("1", Optional.of("owl"));

        assertThatThrownBy(room(bob)::startWithBots).hasMessageContaining("Only ann");
        room(ann).startWithBots();
        assertThat(lobby.listing("1").describeSeats()).isEqualTo("hare: ann, fox: search (bot), owl: bob");
    }

    @Test
    void aMisspeltPlayerIsNamed() {
        assertThatThrownBy(() -> lobby.host("ann").start(race("fox", "bobb")))
                .hasMessageStartingWith("No player and no bot is named 'bobb'.");
    }

    @Test
    void aDeclinedSeatIsOpenToAnyone() {
        PlayerLobby bob = lobby.of("bob");
        create("ann", race("fox", "Bob"));

        assertThatThrownBy(() -> lobby.of("eve").leave("1")).hasMessage("You have no seat in this match.");
        bob.leave("1");
        assertThat(lobby.join("cy", "1").ownSeats()).map(Seat::name).containsExactly("fox");
    }

    @Test
    void whoeverHasLeftASeatGetsNoOther() {
        create("ann", race("fox", "open", "owl", "open"));
        room(lobby.join("bob", "1")).leaveForGood();

        assertThatThrownBy(() -> lobby.join("bob", "1")).hasMessageContaining("for good");
    }

    @Test
    void aMatchIsDeletedWithItsLastPlayer() {
        create("ann", race("fox", "open")).close();
        lobby.join("bob", "1").close();
        lobby.of("ann").leave("1");
        assertThat(folder.resolve("home/matches/1")).exists();

        lobby.of("bob").leave("1");
        assertThat(lobby.of("bob").matches()).isEmpty();
        assertThat(folder.resolve("home/matches/1")).doesNotExist();
    }

    @Test
    void anUndoNeedsEveryOtherPlayerAndGoesBackToTheAskersMove() {
        SeatSession ann = create("ann", race("fox", "open", "owl", "open"));
        SeatSession bob = lobby.join("bob", "1");
        SeatSession cy = lobby.join("cy", "1");
        assertThatThrownBy(ann::takeBack).hasMessage("There is no move to take back.");
        ann.move("walk");
        bob.move("walk");

        ann.takeBack();
        bob.takeBack();
        assertThatThrownBy(ann::takeBack).hasMessage("Waiting for cy to agree.");
        assertThatThrownBy(lobby.of("eve").watch("1")::takeBack).hasMessageContaining("Only a player");
        assertThat(turn(ann)).isEqualTo(2);

        cy.takeBack();
        assertThat(turn(ann)).isZero();
    }

    @Test
    void aRefusalOrAMoveEndsTheRequest() {
        SeatSession ann = create("ann", race("fox", "open"));
        SeatSession bob = lobby.join("bob", "1");
        ann.move("walk");
        ann.takeBack();
        room(bob).refuseUndo();
        assertThat(room(ann).view().undo()).isEmpty();

        ann.takeBack();
        bob.move("walk");
        assertThat(room(ann).view().undo()).isEmpty();
        assertThat(turn(ann)).isEqualTo(2);
    }

    @Test
    void aBotMakesTheOneMoveForWhichTimeRanOutOnceSomebodyElseIsThere() {
        lobby.of("ann")
                .create(race("fox", "open"), Optional.of(Duration.ofHours(1)))
                .close();
        lobby.join("bob", "1").close();
        lobby.pass(Duration.ofHours(2));
        assertThat(lobby.listing("1").isTurnOf("ann")).isTrue();

        SeatSession bob = lobby.join("bob", "1");
        until(() -> turn(bob) == 1);
        assertThat(room(bob).view().lines())
                .map(RoomView.Line::text)
                .contains("Time ran out for ann, so a bot stood in for one move.");
        assertThat(lobby.listing("1").hasPlayer("ann")).isTrue();
    }

    @Test
    void aPlayerWhoIsLateButHasKeptNobodyWaitingMayStillMove() {
        lobby.of("ann")
                .create(race("fox", "open"), Optional.of(Duration.ofHours(1)))
                .close();
        lobby.join("bob", "1").close();
        Instant deadline = lobby.listing("1").deadline().orElseThrow();
        lobby.pass(Duration.ofHours(2));

        lobby.join("ann", "1");
        assertThat(lobby.listing("1").deadline().orElseThrow()).isAfter(deadline.plus(Duration.ofMinutes(61)));
    }

    @Test
    void withNobodyThereBotsMoveUntilAPersonMustAndTheMatchThenCloses() {
        SeatSession ann = create(
                "ann",
                new NewGame(
                        "race", Map.of("runners", "3"), OptionalLong.empty(), Map.of("fox", "random", "owl", "open")));
        lobby.join("bob", "1").close();
        AtomicInteger bells = new AtomicInteger();
        lobby.of("bob").onTurn(bells::incrementAndGet);
        ann.move("walk");
        ann.close();

        HostedMatch match = lobby.directory.get("1");
        until(() -> match.lock().call(match::control).isEmpty());
        assertThat(lobby.listing("1").isTurnOf("bob")).isTrue();
        assertThat(bells).hasValue(1);
    }

    @Test
    void theSecondPlayerWhoWantsToPlayAgainJoinsTheFirst() {
        SeatSession ann = create("ann", race("fox", "open"));
        SeatSession bob = lobby.join("bob", "1");
        for (int turn = 0; ann.outcome().isEmpty(); turn++) {
            (turn % 2 == 0 ? ann : bob).move("walk");
        }

        assertThatThrownBy(() -> lobby.of("eve").playAgain("1")).hasMessageContaining("not played");
        lobby.of("bob").playAgain("1");
        assertThat(lobby.of("ann").playAgain("1").actions()).isNotEmpty();
        assertThat(lobby.listing("2").describeSeats()).isEqualTo("hare: ann, fox: bob");
    }

    @Test
    void aSpectatorRunsNoClock() {
        lobby.of("ann")
                .create(race("fox", "open"), Optional.of(Duration.ofHours(1)))
                .close();
        lobby.join("bob", "1").close();
        lobby.pass(Duration.ofHours(2));
        lobby.of("eve").watch("1");

        HostedMatch match = lobby.directory.get("1");
        assertThat(match.lock().call(() -> match.room
                        .clock()
                        .isArmedFor(match.listing().deadline().orElseThrow())))
                .isFalse();
    }

    @Test
    void aPlayerWhoIsAloneIsSpokenToOnlyAfterSpeaking() {
        Room ann = room(lobby.host("ann").start(race()));
        Room eve = room(lobby.of("eve").watch("1"));

        assertThatThrownBy(() -> eve.say("boo")).hasMessageContaining("once ann has said something");
        ann.say("hello");
        eve.say("hello");
    }

    @Test
    void anInvitedPlayerMayTakeAnotherOpenSeat() {
        PlayerLobby bob = lobby.of("bob");
        create("ann", race("fox", "bob", "owl", "open"));
        bob.join("1", Optional.of("owl"));

        assertThat(lobby.listing("1").describeSeats()).isEqualTo("hare: ann, fox: open, owl: bob");
    }

    @Test
    void aSpectatorCannotSpeedAGameUp() {
        SeatSession ann = lobby.host("ann").start(race("hare", "random"));
        lobby.of("eve").watch("1").runBots(5);

        assertThat(turn(ann)).isZero();
    }

    @Test
    void aNewSessionTakesTheSeatFromTheOldOne() {
        SeatSession old = create("ann", race("fox", "open"));
        lobby.join("bob", "1");
        SeatSession fresh = lobby.join("ann", "1");

        assertThatThrownBy(() -> old.move("walk")).hasMessage("You have opened this game on another connection.");
        fresh.move("walk");
        assertThat(lobby.listing("1").present()).containsExactlyInAnyOrder("ann", "bob");
    }

    @Test
    void aLoginReturnsToAGameOnlyIfTheLastConnectionBrokeOffInIt() {
        lobby.host("ann", () -> true).start(race("fox", "open")).close();
        lobby.host("bob").start(race("fox", "open")).close();

        assertThat(lobby.of("ann").reconnect().orElseThrow().ownSeats())
                .map(Seat::name)
                .containsExactly("hare");
        assertThat(lobby.of("bob").reconnect()).isEmpty();
    }

    @Test
    void chatIsShortAndNotTooFrequent() {
        Room room = room(create("ann", race("fox", "open")));

        assertThatThrownBy(() -> room.say("x".repeat(201))).hasMessageContaining("200 characters");
        assertThatThrownBy(() -> IntStream.range(0, 100).forEach(line -> room.say("hi")))
                .hasMessageContaining("too much at once");
    }

    @Test
    void theSeedOfASharedMatchIsLongAndHiddenUntilTheEnd() {
        SeatSession ann = create("ann", race("fox", "open"));

        assertThatThrownBy(ann::seed).isInstanceOf(RefusedException.class);
        assertThat(ann.rematch()).isEmpty();
        assertThat(ann.runningGame().seed()).isGreaterThan(1_000_000_000L);
    }
}
