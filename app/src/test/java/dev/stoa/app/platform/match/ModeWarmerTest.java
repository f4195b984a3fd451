package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.game.GameRehearsal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModeWarmerTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private Installation installation(Path... plugins) {
        return new Installation(new StoaHome(folder.resolve("home")), List.of(plugins), warnings::add);
    }

    /** Gives the number of turns that the front end was shown, and throws if the rehearsal did. */
    private int warm(ModeWarmer warmer, String mode, Consumer<MatchSession> rehearsal) throws Exception {
        AtomicInteger turns = new AtomicInteger();
        Optional<Future<?>> work = warmer.start(
                mode,
                Map.of(),
                session -> {
                    turns.incrementAndGet();
                    rehearsal.accept(session);
                },
                settings -> ConfiguredMode.of(
                        installation().mode(mode),
                        installation()
                                .contentLoader()
                                .content(installation().mode(mode))
                                .content(),
                        settings));
        if (work.isPresent()) {
            work.get().get();
        }
        return turns.get();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rpg", "zombie", "outbreak"})
    void itPlaysForAWhileOnceAndWritesNothing(String mode) throws Exception {
        ModeWarmer warmer = new ModeWarmer(installation(), new Matches());
        PlayerHost host = mock(PlayerHost.class);

        assertThat(warm(warmer, mode, new GameRehearsal(host, new TerminalEnvironment(Map.of()))))
                .isBetween(3, 200);
        assertThat(warm(warmer, mode, session -> {})).isZero();

        assertThat(folder).isEmptyDirectory();
        assertThat(warnings).isEmpty();
        verifyNoInteractions(host);
    }

    @Test
    void aBuiltInModeStandsInForAJarsMode() throws Exception {
        ModeWarmer warmer = new ModeWarmer(
                installation(Path.of("src/test/resources/released/1.0.0/jars/diver.jar")), new Matches());
        Set<String> played = new HashSet<>();

        warm(warmer, "diver", session -> played.add(session.mode().id()));

        assertThat(played).containsExactly("rpg");
    }

    @Test
    void aFailureEndsItInSilence() throws Exception {
        assertThatThrownBy(() -> warm(
                        new ModeWarmer(installation(), new Matches()), "zombie", session -> session.apply("nonsense")))
                .hasCauseInstanceOf(RefusedException.class);
        assertThat(warnings).isEmpty();
    }

    @Test
    void preloadingIsDoneOnceAndLeavesTheWarmUpToDo() throws Exception {
        ModeWarmer warmer = new ModeWarmer(installation(), new Matches());

        warmer.preload("zombie").orElseThrow().get();

        assertThat(warmer.preload("zombie")).isEmpty();
        assertThat(warm(warmer, "zombie", session -> {})).isPositive();
    }
}
