package dev.stoa.api.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SceneTextTest {
    @Test
    void aSceneIsReadOutWithItsSubmenusAndPages() {
        MenuItem rope =
                MenuItem.action("Rope", "buy").withNote(Text.of("5 coins")).withDetail(Text.of("Ten feet."));
        Scene scene = Scene.of("Market", Split.columns(Text.of("A  stall."), new Meter("HP", 3, 4, Style.GAIN)))
                .withMenu(new Menu("Your move", List.of(MenuItem.submenu("Buy", List.of(rope)))))
                .withPage(new Page('i', "Bag", Text.of("Empty.")));

        assertThat(SceneText.of(scene).lines())
                .containsExactly(
                        "Market",
                        "A stall.",
                        "HP 3 of 4",
                        "Your move:",
                        "Buy",
                        "Rope, 5 coins",
                        "Ten feet.",
                        "Bag:",
                        "Empty.");
    }
}
