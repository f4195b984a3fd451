package dev.stoa.ui.layout;

import dev.stoa.api.view.Picture;
import dev.stoa.ui.text.StyledLine;
import java.util.List;

/** Centres a picture. It has a margin only at the left, since what stands beside it has its own. */
final class PictureLayout {
    private PictureLayout() {}

    static LayoutBlock of(Picture picture, int width, int height) {
        List<StyledLine> lines = picture.lines().stream().map(StyledLine::of).toList();
        int wide = 1 + lines.stream().mapToInt(StyledLine::width).max().orElse(0);
        return new LayoutBlock(
                wide,
                lines.size(),
                lines.size(),
                false,
                wide <= width && lines.size() <= height,
                List.of(),
                (canvas, area) -> {
                    int left = area.x() + 1 + Math.max(0, area.width() - wide) / 2;
                    int top = area.y() + Math.max(0, area.height() - lines.size()) / 2;
                    for (int row = 0; row < lines.size(); row++) {
                        canvas.write(left, top + row, lines.get(row));
                    }
                });
    }
}
