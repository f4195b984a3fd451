package dev.stoa.app.rpg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.RpgView;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Unarmed warriors attack for two rounds of their first fight, so nothing but the relics tells. */
class RelicThemesTest {
    private static final Content BASE = Shipped.load().content();

    /** The monsters' wounds less the heroes', over some seeds. */
    private static long lead(String relics) {
        WiredMode mode = Shipped.wire(
                BASE, "scenario", "journey", "difficulty", "hard", "party", "warrior+warrior", "relics", relics);
        long lead = 0;
        for (int seed = 0; seed < 60; seed++) {
            Game game = mode.start(seed);
            Stream.of("pass", "explore").forEach(action -> game.apply(action, Log.silent()));
            game.apply(
                    game.actions().stream()
                            .filter(action -> action.label().startsWith("Fight"))
                            .findFirst()
                            .orElseThrow()
                            .id(),
                    Log.silent());
            Battle battle = RpgView.of(game).battle().orElseThrow();
            while (RpgView.of(game).battle().isPresent() && battle.round() <= 2) {
                game.apply(game.actions().get(0).id(), Log.silent());
            }
            lead += battle.monsters().stream().mapToInt(Combatant::wounds).sum()
                    - battle.heroes().stream().mapToInt(Combatant::wounds).sum();
        }
        return lead;
    }

    @ParameterizedTest
    @CsvSource({
        "live-coal, lamp-oil",
        "icehouse-key, cold-anvil",
        "thunderstone, eel-jar",
        "gate-hinge, spiked-boss",
        "hemlock-cup, snake-staff"
    })
    void twoOfAThemeAreWorthMoreThanBothApart(String one, String other) {
        long none = lead("none");

        assertThat(lead(one + "+" + other) - none).isGreaterThan((lead(one) - none + lead(other) - none) * 11 / 10);
    }
}
