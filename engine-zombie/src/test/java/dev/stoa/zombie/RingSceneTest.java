package dev.stoa.zombie;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.SceneText;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RingSceneTest {
    private static Game ring(int size) {
        return Rings.wire(Rings.CLASSIC, "size=" + size, "dice=glibc").start(999);
    }

    private static String drawn(Scene scene) {
        return scene.findView(Grid.class).orElseThrow().rows().stream()
                .map(row -> new Text(row).plain().stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    @Test
    void aFewPersonsStandInACircle() {
        assertThat(drawn(ring(6).view())).isEqualTo("""
                              #1
             #6               o               #2
             o               /G\\              o
            /B\\              / \\             /Z\\
            / \\              100             / \\
            100                              100




             #5                               #3
             o               #4               o
            /Z\\              o               /B\\
            / \\             /G\\              / \\
            100             / \\              100
                            100
    """);
    }

    @Test
    void everyoneInACircleOfUpToNinetyIsSeen() {
        for (int size = 1; size <= 90; size++) {
            assertThat(drawn(ring(size).view()).replaceAll("[^GBZ]", ""))
                    .as("a ring of %d", size)
                    .hasSize(size);
        }
    }

    @Test
    void everyoneInACircleOfUpToThirtyShowsTheirHealth() {
        for (int size = 1; size <= 30; size++) {
            assertThat(drawn(ring(size).view()).split("\\b100\\b", -1))
                    .as("a ring of %d", size)
                    .hasSize(size + 1);
        }
    }

    @Test
    void veryManyAreSampled() {
        Scene scene = ring(100_000).view();

        assertThat(drawn(scene)).contains("Who holds each part").containsPattern("[GBZ]{20}");
        assertThat(SceneText.of(scene)).containsPattern("The ring holds 33,\\d+ Good");
    }

    @Test
    void eachAttackHasAFrameThatShowsWhatTheLogSays() {
        List<String> said = new ArrayList<>();
        List<Scene> frames = new ArrayList<>();
        ring(6).apply("round", new Log() {
            @Override
            public void say(Style style, Supplier<String> message) {
                said.add(message.get());
            }

            @Override
            public void animate(Supplier<Scene> frame) {
                frames.add(frame.get());
            }
        });

        assertThat(frames).hasSize(said.size() - 1);
        assertThat(said.get(0)).isEqualTo("Good 1 hits Zombie 2 for 10: 90 left.");
        assertThat(drawn(frames.get(0))).contains("Good 1 > Zombie 2", "-10 health", "*");
        assertThat(SceneText.of(frames.get(0))).contains("Zombie 2 has 90, Bad 3 has 100");
    }

    @Test
    void theLastOfALargeRingCloseUpAndShowTheirHealth() {
        Game game = ring(210);
        while (Metrics.of(game).get("survivors") > 70 && game.outcome().isEmpty()) {
            game.apply("round", Log.silent());
        }

        assertThat(drawn(game.view()).replaceAll("[^GBZ]", ""))
                .hasSize(Metrics.of(game).get("survivors").intValue());
        assertThat(SceneText.of(game.view())).containsPattern("Around the ring: \\w+ \\d+ has \\d+");
    }
}
