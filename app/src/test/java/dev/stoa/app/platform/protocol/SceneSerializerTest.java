package dev.stoa.app.platform.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.value.Value;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.Card;
import dev.stoa.api.view.CardRow;
import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Tile;
import dev.stoa.api.view.Tint;
import dev.stoa.data.json.ValueJson;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneSerializerTest {
    private static JsonElement json(Value value) {
        return JsonParser.parseString(ValueJson.line(value));
    }

    private static JsonElement json(String text) {
        return JsonParser.parseString(text);
    }

    @Test
    void aSelectionListsWhatCanBeChosen() {
        Action pass = Action.of("pass", "Pass")
                .choosing(
                        List.of(
                                Action.of("2c", "Two").on("2c"),
                                Action.of("qs", "Queen").disabled("cursed")),
                        0,
                        1);

        assertThat(json(SceneSerializer.of(pass)).getAsJsonObject().get("choose"))
                .isEqualTo(json("""
            {"from": ["2c"], "least": 0, "most": 1, "items": [
              {"id": "2c", "label": "Two", "enabled": true, "cards": ["2c"]},
              {"id": "qs", "label": "Queen", "enabled": false, "reason": "cursed"}]}"""));
    }

    @Test
    void anActionSaysIfItIsDiagonalOrForPeople() {
        Action step =
                Action.of("step", "Step").withDiagonal(Arrow.DOWN, Arrow.LEFT).forPeopleOnly();

        assertThat(json(SceneSerializer.of(step))).isEqualTo(json("""
            {"id": "step", "label": "Step", "enabled": true, "diagonal": ["down", "left"], "peopleOnly": true}"""));
    }

    @Test
    void cardsComeWithTheirWords() {
        Scene scene = Scene.of(
                "Table", CardRow.of(List.of(Card.of("qs", "Q♠", "queen").withCaption("West"), Card.FACE_DOWN)));

        assertThat(json(SceneSerializer.of(scene)).getAsJsonObject().get("body"))
                .isEqualTo(json("""
            {"type": "cards", "description": "queen (West), 1 card face down", "cards": [
              {"id": "qs", "face": "Q♠", "style": "plain", "name": "queen", "faceUp": true, "caption": "West"},
              {"id": "", "face": "", "style": "info", "name": "", "faceUp": false, "caption": ""}]}"""));
    }

    @Test
    void aBoardSaysHowItIsDrawnAndAMenuWhatIsAimed() {
        Scene scene = Scene.of(
                        "Chess",
                        Board.of(1, 1, cell -> Tile.EMPTY.tinted(Tint.DANGER))
                                .turned(2)
                                .withDarkSeat(1))
                .withMenu(new Menu(
                        "Actions", List.of(MenuItem.submenu("Throw", List.of()).aimed())));

        assertThat(json(SceneSerializer.of(scene)).toString())
                .contains(
                        "\"tint\":\"danger\"", "In danger: a1", "\"quarterTurns\":2,\"darkSeat\":1", "\"aimed\":true");
    }
}
