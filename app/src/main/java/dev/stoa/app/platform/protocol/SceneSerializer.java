package dev.stoa.app.platform.protocol;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Selection;
import dev.stoa.api.value.Value;
import dev.stoa.api.view.Board;
import dev.stoa.api.view.CardRow;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.Chart;
import dev.stoa.api.view.FirstFit;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.Tile;
import dev.stoa.api.view.View;
import dev.stoa.data.json.ObjectBuilder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Scenes as the protocol has them. Scripts depend on these names, so they are spelt out, not derived from Java's. */
final class SceneSerializer {
    private SceneSerializer() {}

    static Value of(Scene scene) {
        return new ObjectBuilder()
                .with("title", scene.title())
                .with("body", of(scene.body()))
                .maybe("menu", scene.menu().map(menu -> new ObjectBuilder()
                        .with("title", menu.title())
                        .each("items", menu.items(), SceneSerializer::item)
                        .value()))
                .each("pages", scene.pages(), page -> new ObjectBuilder()
                        .with("key", String.valueOf(page.key()))
                        .with("title", page.title())
                        .with("body", of(page.body()))
                        .value())
                .maybe("autoAction", scene.autoAction().map(Value.Chars::new))
                .value();
    }

    static Value of(Action action) {
        ObjectBuilder fields = new ObjectBuilder()
                .with("id", action.id())
                .with("label", action.label())
                .with("enabled", action.enabled())
                .maybe("reason", action.disabledReason().map(Value.Chars::new))
                .maybe("key", action.key().map(key -> new Value.Chars(key.toString())))
                .maybe("arrow", action.arrow().map(SceneSerializer::word))
                .maybe("question", action.question().map(Value.Chars::new))
                .maybe("from", action.origin().map(cell -> new Value.Chars(cell.name())))
                .maybe("cell", action.cell().map(cell -> new Value.Chars(cell.name())))
                .maybe("input", action.input().map(input -> new ObjectBuilder()
                        .with("prompt", input.prompt())
                        .with("maxLength", input.maxLength())
                        .value()))
                .maybe("choose", action.selection().map(SceneSerializer::selection));
        if (!action.diagonal().isEmpty()) {
            fields.each("diagonal", action.diagonal(), SceneSerializer::word);
        }
        if (!action.cards().isEmpty()) {
            fields.each("cards", action.cards(), Value.Chars::new);
        }
        if (action.peopleOnly()) {
            fields.with("peopleOnly", true);
        }
        return fields.value();
    }

    private static Value selection(Selection selection) {
        return new ObjectBuilder()
                .each("from", selection.enabledIds(), Value.Chars::new)
                .with("least", selection.least())
                .with("most", selection.most())
                .each("items", selection.items(), SceneSerializer::of)
                .value();
    }

    private static Value item(MenuItem item) {
        return new ObjectBuilder()
                .with("label", item.label())
                .maybe("action", item.actionId().map(Value.Chars::new))
                .maybe("key", item.key().map(key -> new Value.Chars(key.toString())))
                .with("note", item.note().plain())
                .maybe("reason", item.disabledReason().map(Value.Chars::new))
                .maybe("detail", item.detail().map(SceneSerializer::of))
                .maybe(
                        "aimed",
                        Optional.of(item.isAimed()).filter(aimed -> aimed).map(Value.Flag::new))
                .each("items", item.children(), SceneSerializer::item)
                .value();
    }

    private static Value of(View view) {
        return switch (view.kind()) {
            case TEXT -> text((Text) view);
            case TABLE -> table((Table) view);
            case METER -> meter((Meter) view);
            case GRID -> grid((Grid) view);
            case BOARD -> board((Board) view);
            case CARD_ROW -> cards((CardRow) view);
            case CHART -> chart((Chart) view);
            case PICTURE -> picture((Picture) view);
            case PANEL -> panel((Panel) view);
            case SPLIT -> split((Split) view);
            case FIRST_FIT -> of(((FirstFit) view).choices().get(0)); // A script has room for the richest.
        };
    }

    private static Value text(Text text) {
        return typed("text")
                .with("text", text.plain())
                .each("spans", text.spans(), SceneSerializer::span)
                .value();
    }

    private static Value table(Table table) {
        return typed("table")
                .each("headers", table.headers(), Value.Chars::new)
                .each("rows", table.rows(), row -> ObjectBuilder.list(row, cell -> new Value.Chars(cell.plain())))
                .value();
    }

    private static Value meter(Meter meter) {
        return typed("meter")
                .with("label", meter.label())
                .with("value", meter.value())
                .with("max", meter.max())
                .with("style", word(meter.style()))
                .with("note", meter.note().plain())
                .value();
    }

    private static Value grid(Grid grid) {
        return cells(grid.rows(), grid.description()).value();
    }

    private static Value picture(Picture picture) {
        return typed("picture")
                .each("rows", picture.lines(), line -> new Value.Chars(line.plain()))
                .value();
    }

    /** A board is a grid with more fields, so that a script which knows only grids can show it. */
    private static Value board(Board board) {
        List<List<Tile>> tiles = IntStream.range(0, board.rows())
                .mapToObj(row -> IntStream.range(0, board.columns())
                        .mapToObj(column -> board.at(new Cell(column, row)))
                        .toList())
                .toList();
        return cells(
                        tiles.stream()
                                .map(row -> row.stream().map(Tile::sign).toList())
                                .toList(),
                        board.description())
                .each("tiles", tiles, row -> ObjectBuilder.list(row, SceneSerializer::tile))
                .with("firstRowAtBottom", board.firstRowAtBottom())
                .with("quarterTurns", board.quarterTurns())
                .with("darkSeat", board.darkSeat())
                .value();
    }

    private static Value tile(Tile tile) {
        ObjectBuilder fields = new ObjectBuilder()
                .with("sign", tile.sign().text())
                .with("name", tile.name())
                .with("tint", word(tile.tint()));
        tile.ascii().ifPresent(text -> fields.with("ascii", text));
        tile.seat().ifPresent(seat -> fields.with("seat", seat));
        return fields.value();
    }

    private static Value cards(CardRow row) {
        return typed("cards")
                .each("cards", row.cards(), card -> new ObjectBuilder()
                        .with("id", card.id())
                        .with("face", card.face().text())
                        .with("style", word(card.face().style()))
                        .with("name", card.name())
                        .with("faceUp", card.faceUp())
                        .with("caption", card.caption())
                        .value())
                .with("description", row.description())
                .value();
    }

    private static ObjectBuilder cells(List<List<Span>> rows, String description) {
        return typed("grid")
                .each("rows", rows, row -> new Value.Chars(new Text(row).plain()))
                .each("styles", rows, row -> ObjectBuilder.list(row, cell -> word(cell.style())))
                .with("description", description);
    }

    private static Value chart(Chart chart) {
        return typed("chart")
                .each("series", chart.series(), series -> new ObjectBuilder()
                        .with("name", series.name())
                        .each("points", series.points(), Value.Whole::new)
                        .value())
                .with("from", chart.from())
                .with("to", chart.to())
                .with("description", chart.description())
                .value();
    }

    private static Value panel(Panel panel) {
        return typed("panel")
                .with("title", panel.title())
                .with("body", of(panel.body()))
                .value();
    }

    private static Value split(Split split) {
        return typed("split")
                .with("axis", word(split.axis()))
                .each("parts", split.parts(), SceneSerializer::of)
                .value();
    }

    private static Value span(Span span) {
        return new ObjectBuilder()
                .with("text", span.text())
                .with("style", word(span.style()))
                .value();
    }

    private static ObjectBuilder typed(String type) {
        return new ObjectBuilder().with("type", type);
    }

    private static Value word(Enum<?> constant) {
        return new Value.Chars(constant.name().toLowerCase(Locale.ROOT));
    }
}
