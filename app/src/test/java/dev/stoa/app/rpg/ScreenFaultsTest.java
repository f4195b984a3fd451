package dev.stoa.app.rpg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Game;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Picture;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the shipped games show and say at moments that once misled. */
class ScreenFaultsTest {
    private static final Content CONTENT = Shipped.load().content();

    private static Game start(String scenario, String start) {
        return Shipped.wire(CONTENT, "scenario", scenario, "start", start, "party", "myrto+ione+damon")
                .start(1);
    }

    @Test
    void everyFighterHasAFigureAndABossItsPortraitOnTheSmallestScreen() {
        assertThat(start("campaign", "fight:ashwing+tin-beetle").view().findViews(Picture.class))
                .hasSize(5)
                .doesNotHaveDuplicates();
        assertThat(start("journey", "boss:old-tollkeeper").view().findViews(Picture.class))
                .singleElement()
                .satisfies(portrait -> assertThat(portrait.lines()).hasSize(9));
    }

    @Test
    void aMapHasGroundWallsAndFog() {
        Grid map = Shipped.wire(CONTENT, "scenario", "campaign", "party", "myrto")
                .start(1)
                .view()
                .findView(Grid.class)
                .orElseThrow();

        assertThat(map.fills().stream().flatMap(List::stream).map(Fill::kind).distinct())
                .containsExactlyInAnyOrder(Fill.Kind.GROUND, Fill.Kind.WALL, Fill.Kind.FOG);
    }

    @Test
    void nobodyComesRoundAfterTheLastLife() {
        Game game = start("journey", "boss:thalassophage");
        List<String> said = new ArrayList<>();
        WiredMode mode = Shipped.wire(CONTENT, "scenario", "journey");
        while (game.outcome().isEmpty()) {
            said.clear();
            boolean fighting =
                    game.actions().stream().anyMatch(action -> action.id().equals("guard"));
            game.apply(
                    fighting ? "guard" : mode.bot("brawler").choose(game, Dice.seeded(1)),
                    (style, message) -> said.add(message.get()));
        }

        assertThat(said)
                .anyMatch(line -> line.contains("Lives left: 0."))
                .noneMatch(line -> line.contains("comes round") || line.contains("keep their wounds"));
    }
}
