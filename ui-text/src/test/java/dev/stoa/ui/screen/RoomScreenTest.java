package dev.stoa.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.host.Interlude;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.Room;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Text;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.input.Key;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;

/** The other people at a match on a server, in full screen. */
class RoomScreenTest {
    private final MatchSession session = Fakes.seated(Fakes.duel(), new Seat("east", Seat.HUMAN));
    private final Room room = mock(Room.class);

    @BeforeEach
    void share() {
        when(session.ownSeats()).thenReturn(List.of(Fakes.WEST));
        when(session.room()).thenReturn(Optional.of(room));
        when(session.isShared()).thenReturn(true);
        when(room.isShared()).thenReturn(true);
        when(room.player()).thenReturn("ann");
        shows("east");
    }

    private void shows(String toMove, RoomView.Line... lines) {
        List<SeatHolder> seats = List.of(
                new SeatHolder("west", SeatHolder.Kind.PLAYER, "ann"),
                new SeatHolder("east", SeatHolder.Kind.PLAYER, "bob"));
        when(room.view())
                .thenReturn(new RoomView(
                        new MatchListing(
                                "7",
                                "duel",
                                "The Duel",
                                "ann",
                                true,
                                seats,
                                Optional.of(toMove),
                                Optional.empty(),
                                Optional.empty(),
                                Optional.empty(),
                                Instant.EPOCH,
                                List.of("ann", "cy")),
                        List.of(lines),
                        Optional.empty()));
    }

    @Test
    void theLineOverTheLogTellsWhoIsThere() {
        assertThat(Player.in(session).screen()).contains("├ west: ann  ▸east: bob, away  watching: cy ─", "/ chat");
    }

    @Test
    void aScreenThatCoversTheGameTellsOfTheTurnAndOfChat() {
        Player player = Player.in(session).type("i");
        shows("west", new RoomView.Line(1, Optional.of("bob"), "wake up"));

        assertThat(player.waits(10).screen()).contains("One spear.", "Your move · <bob> wake up");
    }

    @Test
    void anotherPlayersMoveTakesNoKeyFromChat() {
        ArgumentCaptor<Consumer<Interlude>> interludes = ArgumentCaptor.captor();
        Player player = Player.in(session).type("/ni");
        verify(session).watchInterludes(interludes.capture());

        interludes.getValue().accept(new Interlude(Scene.of("A blow", Text.EMPTY), List.of(), false));
        interludes.getValue().accept(new Interlude(Scene.of("Rewards", Text.EMPTY), List.of(), true));
        session.move(0, "hit");
        Fakes.passTime(session);
        player.waits(10).type("ce q").press(Key.Type.ENTER);

        verify(room).say("nice q");
        assertThat(player.screen()).contains("Rewards");
    }
}
