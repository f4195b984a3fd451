package dev.stoa.ui.game;

import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.BoardMarks;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.ClickableLine;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.layout.CentredLayout;
import dev.stoa.ui.layout.LayoutBlock;
import dev.stoa.ui.layout.ViewLayout;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.TextWidth;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shares the screen among a game's scene, its menu and its log. The menu and the log get a few rows, and the scene all the others. */
final class GameLayout {
    private static final int MENU_ROWS = 5;
    private static final int LOG_ROWS = 4;
    /** What the log may take for a long turn, if the scene leaves it. */
    private static final int MOST_LOG_ROWS = 9;
    /** What the log keeps beside a long menu. */
    private static final int SHORT_LOG_ROWS = 3;
    /** What the log keeps beside a tall scene. */
    private static final int LEAST_LOG_ROWS = 2;
    /** The rows inside the frame of the smallest screen. */
    private static final int SMALLEST = 22;
    /** From this size on, a scene's large body is shown if all of it fits. */
    private static final Rect MEDIUM = new Rect(0, 0, 100, 30);
    /** From this size on, it is shown unless it is too tall, even if it has to scroll. */
    private static final Rect LARGE = new Rect(0, 0, 140, 40);

    private static final int DIVIDER_ROWS = 1;

    /** The columns at the right of a divider that a remark such as "PgUp: 12 more" needs. */
    private static final int REMARK_COLUMNS = 22;

    /** The blank on each side of a label in a border. */
    private static final int LABEL_PADDING = 2;

    private final Canvas canvas;
    private final Scene scene;
    private final LogPane log;
    private final Rect inside;
    private Optional<BoardMarks> marks = Optional.empty();

    GameLayout(Canvas canvas, Scene scene, LogPane log, List<String> hints) {
        this.canvas = canvas;
        this.scene = scene;
        this.log = log;
        this.inside = Frame.draw(canvas, canvas.area(), scene.title(), hints);
    }

    /** Lets the cells of the scene's board be picked. */
    void mark(Optional<BoardMarks> wanted) {
        marks = wanted;
    }

    /** The columns inside the frame. */
    int width() {
        return inside.width();
    }

    /**
     * Draws the scene, the menu and the log, from top to bottom.
     *
     * @param passing whether the scene was made for the whole screen, and need not be whole while the menu is up
     */
    void drawWith(ListDetailPane menu, boolean passing) {
        int available = inside.height() - 2 * DIVIDER_ROWS;
        int usual = usualRowsBesideMenu();
        int most = passing ? usual : available - MENU_ROWS - LEAST_LOG_ROWS;
        int wantedBelow = Math.max(menuRows(), menu.rows()) + logRowsWanted();
        int sceneRows = drawBody(usual, most, available - wantedBelow);

        Rect menuArea = inside.rows(sceneRows, DIVIDER_ROWS + menuRows(menu, available - sceneRows));
        menu.draw(canvas, menuArea);
        Rect logArea = inside.below(sceneRows + menuArea.height());
        canvas.lineAcross(logArea);
        ClickableLine heading = log.heading().map(ClickableLine::of).orElseGet(() -> menu.list()
                .shortcutsBelow(inside.width() - REMARK_COLUMNS - 1));
        Frame.label(canvas, logArea, heading);
        log.draw(canvas, logArea.below(DIVIDER_ROWS), heading.width() < inside.width() - REMARK_COLUMNS);
    }

    /** A menu grows past its usual rows only into those that the scene has left and the log can spare. */
    private int menuRows(ListDetailPane menu, int forMenuAndLog) {
        int logKeeps = Math.max(SHORT_LOG_ROWS, Math.min(logRows(), log.rowsForLatestTurn(inside.width())));
        int wanted = Math.max(menuRows(), Math.min(menu.rows(), forMenuAndLog - logKeeps));
        return Math.min(wanted, Math.max(MENU_ROWS, forMenuAndLog - SHORT_LOG_ROWS));
    }

    /** Draws a frame where its scene stands beside a menu, so that nothing jumps. The log has the menu's rows. */
    void drawInPlaceOfMenu() {
        int usual = usualRowsBesideMenu();
        Rect foot =
                inside.below(drawBody(usual, inside.height() - 2 * DIVIDER_ROWS - MENU_ROWS - LEAST_LOG_ROWS, usual));
        canvas.lineAcross(foot);
        log.draw(canvas, foot.below(DIVIDER_ROWS), true);
    }

    private int usualRowsBesideMenu() {
        return inside.height() - 2 * DIVIDER_ROWS - menuRows() - logRows();
    }

    /** Draws the scene large, over a divider that holds the first line of a strip; other lines stand under it. */
    void drawWith(List<ClickableLine> lines) {
        List<ClickableLine> strip = Stream.concat(log.heading().map(ClickableLine::of).stream(), lines.stream())
                .toList();
        int stripRows = Math.max(DIVIDER_ROWS, strip.size());
        int available = inside.height() - stripRows;
        int usual = available - logRows() + Math.min(1, stripRows - DIVIDER_ROWS);
        Rect foot = inside.below(drawBody(usual, available - LEAST_LOG_ROWS, available - logRowsWanted()));
        canvas.lineAcross(foot);
        if (!strip.isEmpty()) {
            Frame.label(canvas, foot, strip.get(0));
            for (int row = 1; row < strip.size(); row++) {
                strip.get(row).draw(canvas, foot.below(row).inset(1, 0));
            }
        }
        boolean roomForRemark =
                strip.isEmpty() || (strip.size() == 1 && strip.get(0).width() < inside.width() - REMARK_COLUMNS);
        log.draw(canvas, foot.below(stripRows), roomForRemark);
    }

    /** Of the rows beyond the smallest screen, the menu gets one in four and the log one in ten. */
    private int menuRows() {
        return MENU_ROWS + (inside.height() - SMALLEST) / 4;
    }

    private int logRows() {
        return LOG_ROWS + (inside.height() - SMALLEST) / 10;
    }

    private int logRowsWanted() {
        return Math.max(logRows(), Math.min(MOST_LOG_ROWS, log.rowsForLatestTurn(inside.width())));
    }

    /**
     * Draws the scene in its usual rows, or in more if that shows what would be lost, and gives the rows that it took. A small scene
     * stands in the middle, and keeps only the rows that are {@code unwanted} by a long menu and the latest turn's messages.
     */
    private int drawBody(int usual, int most, int unwanted) {
        Body body = bodyFor(usual);
        LayoutBlock block = CentredLayout.of(body.view(), body.block(), Math.min(usual, unwanted));
        int rows = block.grows() ? usual : Math.min(usual, block.height());
        if (!block.whole() && block.height() > usual) {
            rows = block.height() <= most ? block.height() : Math.min(most, Math.max(usual, block.least()));
            block = layOut(body.view(), rows);
        }
        Rect border = canvas.area().inset(1, 0);
        for (LayoutBlock.Heading heading : block.headings()) {
            int from = Math.max(heading.offset(), titleEnd());
            Rect place = border.columns(from, heading.offset() + heading.width() - from);
            Frame.label(canvas, place, StyledLine.of(heading.title(), Style.STRONG));
        }
        paint(block, inside.rows(0, rows));
        if (block.least() > rows) {
            canvas.write(inside.right() - 1, inside.y() + rows - 1, StyledLine.of("▾", Style.INFO));
        }
        return rows;
    }

    private record Body(View view, LayoutBlock block) {}

    private Body bodyFor(int rows) {
        return (isAtLeast(MEDIUM) ? scene.largeBody() : Optional.<View>empty())
                .map(large -> new Body(large, layOut(large, rows)))
                .filter(large -> large.block().whole()
                        || (isAtLeast(LARGE) && large.block().least() <= rows))
                .orElseGet(() -> new Body(scene.body(), layOut(scene.body(), rows)));
    }

    private boolean isAtLeast(Rect size) {
        return canvas.area().width() >= size.width() && canvas.area().height() >= size.height();
    }

    /** A click on a cut scene shows it whole, unless it picks a cell. */
    private void paint(LayoutBlock block, Rect area) {
        if (!block.whole() || block.least() > area.height()) {
            canvas.mouse().onClick(area, Key.of(Key.Type.EXPAND));
        }
        canvas.withMarks(marks, () -> block.paint(canvas, area));
    }

    /** The scene's headings stand in the top border if its title leaves them room, and else take a row. */
    private LayoutBlock layOut(View body, int rows) {
        LayoutBlock block = ViewLayout.underDivider(body, inside.width(), rows);
        boolean fit = block.headings().stream()
                .allMatch(heading -> titleEnd() + TextWidth.width(heading.title()) + LABEL_PADDING
                        <= heading.offset() + heading.width());
        return fit ? block : ViewLayout.of(body, inside.width(), rows);
    }

    /** The first column that a heading may take, with a stroke of the border between it and the title. */
    private int titleEnd() {
        return TextWidth.width(scene.title()) + LABEL_PADDING + 1;
    }
}
