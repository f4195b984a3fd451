package dev.stoa.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.stoa.api.game.Action;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.Interlude;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.input.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class InterludeTest {
    private static final Action HIT = Action.of("hit", "Hit").withKey('a');
    private final MatchSession session = Fakes.seated(Fakes.session(bar("Start", 100), HIT), new Seat("east", "bot"));
    private final List<Interlude> interludes = new ArrayList<>(List.of(
            new Interlude(bar("First blow", 70), List.of(new Message("Ouch.", Style.PLAIN)), false),
            new Interlude(bar("Second blow", 60), List.of(), false)));

    private static Scene bar(String title, int health) {
        return Scene.of(title, new Meter("HP", health, 100, Style.GAIN).tracked("me"));
    }

    private Player hit(Appearance appearance) {
        PlayerHost host = Fakes.host();
        when(host.appearance()).thenReturn(appearance);
        AtomicReference<Consumer<Interlude>> listener = new AtomicReference<>();
        doAnswer(call -> listener.getAndSet(call.getArgument(0))).when(session).watchInterludes(any());
        Fakes.on(session, "hit", () -> {
            interludes.forEach(listener.get());
            interludes.clear();
            Fakes.shows(session, bar("End", 65), HIT);
        });
        return new Player(host, Optional.of(session), Player.UTF_8).type("a");
    }

    @Test
    void framesPassOneAtATimeWithEachChangeBesideItsBar() {
        Player player = hit(Appearance.DEFAULT);

        assertThat(player.screen()).contains("First blow", "70/100  -30", "Ouch.");
        assertThat(player.waits(600).screen()).contains("Second blow", "60/100  -10");
        assertThat(player.waits(600).screen()).contains("End", "65/100  -35");
    }

    @Test
    void anyKeySkipsThemAndOnlyAShortcutAlsoCounts() {
        assertThat(hit(Appearance.DEFAULT).press(Key.Type.ENTER).screen()).contains("End");
        verify(session).apply("hit");

        interludes.add(new Interlude(bar("Third blow", 10), List.of(), false));
        hit(Appearance.DEFAULT).type("a");
        verify(session, times(3)).apply("hit");
    }

    @Test
    void theSettingLeavesOutFramesButNotAnAnnouncementWhichWaits() {
        interludes.add(new Interlude(Scene.of("Rewards", Text.of("Gold!")), List.of(), true));

        Player player = hit(Appearance.DEFAULT.withAnimations(false));

        assertThat(player.waits(5000).type("1z").screen()).contains("Rewards", "Gold!");
        assertThat(player.press(Key.Type.ENTER).screen()).contains("End");
    }

    @Test
    void aLargeWindowGetsTheLargeBody() {
        Player player = Player.in(
                Fakes.session(Scene.of("Hall", Text.of("A door.")).withLargeBody(Text.of("A carved door.")), HIT));

        assertThat(player.screen()).contains("A door.");
        assertThat(player.resize(140, 45).screen()).contains("A carved door.");
    }

    @Test
    void aFrameStandsWhereTheSceneStoodBesideItsMenu() {
        Player player = hit(Appearance.DEFAULT);
        int inTheFrame = player.screen().indexOf("HP ");

        assertThat(player.waits(2000).screen().indexOf("HP ")).isEqualTo(inTheFrame);
    }
}
