package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Site;
import java.util.List;

/** A small open grid, which the party walks step by step. */
public final class GridStyle implements MapStyle {
    @Override
    public Words words() {
        return new Words("a common tile", "The arrows walk.", "", "markets sell them.", "");
    }

    /** A grid has few tiles, so each gets three cells. */
    @Override
    public Span tile(Span sign) {
        return new Span(sign.text().equals("#") ? "###" : " " + sign.text() + " ", sign.style());
    }

    @Override
    public boolean marksFog() {
        return false;
    }

    @Override
    public boolean drawsAllWalls() {
        return true;
    }

    @Override
    public List<Text> legend(AdventureView game) {
        return List.of(
                Text.of("walls block the way", Style.MUTED),
                MapGrid.key(
                        new Span(".", Style.MUTED), "common: " + game.rules().ambush() + "% fights"));
    }

    @Override
    public boolean describes(AreaView area, Site site) {
        return true;
    }

    @Override
    public List<MenuItem> journeys(AdventureView game) {
        return List.of();
    }
}
