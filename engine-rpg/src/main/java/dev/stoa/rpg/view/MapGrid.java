package dev.stoa.rpg.view;

import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Grid;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.content.Scenery;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import dev.stoa.rpg.world.Terrain;
import java.util.ArrayList;
import java.util.List;

/** Draws the map, with a legend of the signs that are on it. */
final class MapGrid {

    private static final Span PARTY = new Span("@", Style.STRONG);
    private static final Span MARKET = new Span("M", Style.GAIN);
    static final Span FOG = new Span("?", Style.INFO);
    private static final Span FORK = new Span("Y", Style.DANGER);
    private static final Span EVENT = new Span("!", Style.SPECIAL);
    private static final Span NOTHING = new Span(" ", Style.PLAIN);

    private record Drawn(Span sign, Fill fill) {
        /** A place stands out on ground of its own colour. */
        static Drawn marker(Span sign) {
            return new Drawn(sign, Fill.ground(sign.style()));
        }
    }

    private final AdventureView game;
    private final AreaView area;
    private final MapStyle style;
    private final Fill floor;
    private final Fill wall;

    MapGrid(AdventureView game, MapStyle style) {
        this.game = game;
        area = game.area();
        this.style = style;
        floor = Fill.ground(game.stage().scenery().groundColour());
        wall = Fill.wall(game.stage().scenery().wallStyle());
    }

    Grid grid() {
        List<List<Span>> rows = new ArrayList<>();
        List<List<Fill>> fills = new ArrayList<>();
        for (int y = 0; y < area.height(); y++) {
            List<Span> row = new ArrayList<>();
            List<Fill> behind = new ArrayList<>();
            for (int x = 0; x < area.width(); x++) {
                Drawn cell = cell(new Spot(x, y));
                row.add(style.tile(cell.sign()));
                behind.add(cell.fill());
            }
            rows.add(row);
            fills.add(behind);
        }
        return new Grid(
                        rows,
                        new MapDescription(game, style).describe(),
                        area.party().x(),
                        area.party().y())
                .withFills(fills)
                .zoomable();
    }

    private Drawn cell(Spot spot) {
        if (spot.equals(area.party())) {
            return new Drawn(PARTY, Fill.ground(Style.INFO));
        }
        if (!area.seen(spot)) {
            return new Drawn(style.marksFog() && adjoinsFloor(spot) ? FOG : NOTHING, Fill.FOG);
        }
        Site site = area.knownSite(spot);
        if (site != null) {
            return Drawn.marker(isFork(site) ? FORK : site.isEvent() ? EVENT : sign(site.kind()));
        }
        return switch (area.knownTerrain(spot)) {
            case MARKET -> Drawn.marker(MARKET);
            case COMMON -> new Drawn(ground(spot), floor);
            case BLOCKED ->
                new Drawn(style.drawsAllWalls() || bordersFloor(spot) ? new Span("#", wall.colour()) : NOTHING, wall);
        };
    }

    private boolean isFork(Site site) {
        return site.hostile() && area.rivalOf(site).isPresent();
    }

    /** The strewing follows from the place, since drawing rolls no dice. */
    private Span ground(Spot spot) {
        Scenery scenery = game.stage().scenery();
        int strewn = (spot.x() * 31 + spot.y() * 17 + spot.x() * spot.y() * 7)
                / 3
                % scenery.ground().length();
        return new Span(scenery.ground().substring(strewn, strewn + 1), scenery.groundStyle());
    }

    private static Span sign(Site.Kind kind) {
        return switch (kind) {
            case MONSTERS -> new Span("m", Style.DANGER);
            case ELITE -> new Span("E", Style.DANGER);
            case BOSS -> new Span("B", Style.DANGER);
            case CHEST -> new Span("$", Style.WARNING);
            case SHRINE -> new Span("+", Style.SPECIAL);
            case LANDMARK -> new Span("^", Style.INFO);
            case EXIT -> new Span(">", Style.GAIN);
            case WELL -> new Span("O", Style.WATER);
            case MARKET -> MARKET;
        };
    }

    private boolean knownFloor(Spot spot) {
        return area.knownTerrain(spot) != Terrain.BLOCKED;
    }

    private boolean adjoinsFloor(Spot spot) {
        for (Direction direction : Direction.ALL) {
            if (knownFloor(direction.from(spot))) {
                return true;
            }
        }
        return false;
    }

    private boolean bordersFloor(Spot spot) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                if (knownFloor(new Spot(spot.x() + dx, spot.y() + dy))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Broken into short lines, so that wrapping never parts a sign from its word. */
    Text legend(int width) {
        List<Text> keys = new ArrayList<>(List.of(key(PARTY, "you"), key(MARKET, "market")));
        keys.addAll(style.legend(game));
        area.knownSites().stream()
                .filter(site -> !site.isEvent())
                .map(Site::kind)
                .filter(kind -> kind != Site.Kind.MARKET)
                .distinct()
                .sorted()
                .forEach(kind -> keys.add(key(sign(kind), kind.word())));
        if (area.knownSites().stream().anyMatch(Site::isEvent)) {
            keys.add(key(EVENT, "event"));
        }
        if (area.knownSites().stream().anyMatch(this::isFork)) {
            keys.add(key(FORK, "fork"));
        }

        Text legend = keys.get(0);
        int used = legend.plain().length();
        for (Text key : keys.subList(1, keys.size())) {
            int length = key.plain().length();
            boolean fits = used + 2 + length <= width;
            legend = legend.then(fits ? "  " : "\n").then(key);
            used = fits ? used + 2 + length : length;
        }
        return legend;
    }

    static Text key(Span sign, String word) {
        return Text.of(sign.text(), sign.style()).then(" " + word, Style.MUTED);
    }
}
