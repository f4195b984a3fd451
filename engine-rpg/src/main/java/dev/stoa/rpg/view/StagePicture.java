package dev.stoa.rpg.view;

import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Figures that stand in a row on the ground, with their names beneath it. */
final class StagePicture {
    private static final int GAP = 4;

    /** Somebody on the stage. */
    record Actor(Picture figure, String name) {
        /** Room between two groups. */
        static final Actor SPACE = new Actor(new Picture(List.of()), " ".repeat(3 * GAP));

        private int figureWidth() {
            return figure.lines().stream()
                    .mapToInt(line -> line.plain().length())
                    .max()
                    .orElse(0);
        }

        private int width() {
            return GAP + Math.max(name.length(), figureWidth());
        }

        /** The row that is so many above the ground. */
        private Text row(int above) {
            List<Text> lines = figure.lines();
            return centred(above > lines.size() ? Text.EMPTY : lines.get(lines.size() - above), figureWidth());
        }

        private Text centred(Text text, int textWidth) {
            int left = (width() - textWidth) / 2;
            return Text.of(" ".repeat(left))
                    .then(text)
                    .then(" ".repeat(width() - left - text.plain().length()));
        }
    }

    private StagePicture() {}

    static Picture of(List<Actor> actors, Style ground) {
        List<Text> lines = new ArrayList<>();
        for (int above = actors.stream()
                        .mapToInt(actor -> actor.figure().lines().size())
                        .max()
                        .orElse(0);
                above > 0;
                above--) {
            int row = above;
            lines.add(across(actors, actor -> actor.row(row)));
        }
        lines.add(across(actors, actor -> Text.of("▀".repeat(actor.width()), ground)));
        lines.add(across(
                actors,
                actor -> actor.centred(
                        Text.of(actor.name(), Style.MUTED), actor.name().length())));
        return new Picture(lines);
    }

    private static Text across(List<Actor> actors, Function<Actor, Text> part) {
        return actors.stream().map(part).reduce(Text.EMPTY, Text::then);
    }
}
