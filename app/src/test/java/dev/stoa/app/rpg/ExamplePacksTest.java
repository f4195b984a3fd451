package dev.stoa.app.rpg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stoa.api.content.Content;
import dev.stoa.api.contract.ClassPathPlugins;
import dev.stoa.api.game.Game;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.SceneText;
import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplePacksTest {
    private static Content with(String example) {
        return Shipped.load(Path.of("..", "examples", example)).content();
    }

    @ParameterizedTest
    @ValueSource(strings = {"campaign", "journey", "vanguard"})
    void theFourthRegionJoinsInAndCanBeWon(String scenario) {
        Game game = Shipped.play(
                Shipped.wire(with("fourth-region"), "scenario", scenario, "difficulty", "easy"), "tactician", 1);

        assertThat(Shipped.won(game)).isTrue();
        assertThat(Shipped.metric(game, "bosses")).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "campaign"})
    void whatAPackAddsTurnsUpInPlay(String scenario) {
        WiredMode mode = Shipped.wire(with("rpg-pack"), "scenario", scenario, "party", "nereis+warrior+paladin");
        Set<String> labels = new HashSet<>();
        for (int seed = 0; seed < 4; seed++) {
            Shipped.play(mode, "tactician", mode.start(seed), game -> {
                game.actions().forEach(action -> labels.add(action.label()));
                return Shipped.metric(game, "level") > 3;
            });
        }

        assertThat(labels)
                .contains(
                        "Attack Dock Drake",
                        "Buy Barbed Hook for Nereis, 620 gold",
                        "Buy Thyme Tonic for Nereis, 60 gold")
                .noneMatch(label -> label.contains("Gate Door"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"journey", "vanguard"})
    void aPacksRelicIsOfferedAndItsEventMetBesideTheMonsterOfAnOlderPack(String scenario) {
        WiredMode mode = Shipped.wire(
                Shipped.load(Path.of("../examples/road-pack"), Path.of("../examples/rpg-pack"))
                        .content(),
                "scenario",
                scenario);
        Set<String> wanted = new HashSet<>(Set.of("Take Heron Feather", "Dig where it looks", "Attack Dock Drake"));

        for (int seed = 0; seed < 20 && !wanted.isEmpty(); seed++) {
            Shipped.play(mode, "tactician", mode.start(seed), game -> {
                game.actions().forEach(action -> wanted.remove(action.label()));
                return wanted.isEmpty();
            });
        }

        assertThat(wanted).isEmpty();
    }

    @Test
    void theFourthElementIsBoughtAndCast() {
        WiredMode mode = Shipped.wire(ClassPathPlugins.content(Shipped.MODE, Path.of("../examples/fourth-element")));

        Game game = Shipped.play(mode, "tactician", mode.start(1), now -> SceneText.of(now.view())
                .contains("Is blinded for 2 rounds: hits 60% less often"));

        assertThat(game.outcome()).isEmpty();
    }

    @Test
    void aMistakeInAPackFailsAnAuthorsTest(@TempDir Path pack) throws IOException {
        new Jars()
                .withPack(
                        "",
                        "odd",
                        "rpg",
                        "{\"type\": \"scenario\", \"id\": \"odd\", \"extends\": \"classic\", \"monsters\": \"paterns\"}")
                .unpackedAt(pack);

        assertThatThrownBy(() -> ClassPathPlugins.content(Shipped.MODE, pack))
                .hasMessageContainingAll(
                        "coins.json:1:1: The scenario 'odd' names the behaviour 'paterns'", "patterns");
    }
}
