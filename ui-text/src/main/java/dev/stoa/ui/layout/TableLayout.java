package dev.stoa.ui.layout;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.ui.text.StyledLine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Lines up the columns of a table. If it is too wide the gaps close, and then the widest columns are cut. */
final class TableLayout {
    private static final Pattern NUMBER = Pattern.compile(" *([-+−]?[0-9][0-9.,]*%?|[-–—])? *");
    private static final int GAP = 2;

    private TableLayout() {}

    static LayoutBlock of(Table table, int width, int height) {
        List<List<StyledLine>> rows = new ArrayList<>();
        if (!table.headers().isEmpty()) {
            rows.add(table.headers().stream()
                    .map(header -> StyledLine.of(header, Style.MUTED))
                    .toList());
        }
        int firstData = rows.size();
        table.rows().forEach(row -> rows.add(row.stream().map(StyledLine::of).toList()));
        int count = rows.stream().mapToInt(List::size).max().orElse(0);
        int[] widths = new int[count];
        BitSet words = new BitSet();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).size(); x++) {
                StyledLine cell = rows.get(y).get(x);
                widths[x] = Math.max(widths[x], cell.width());
                if (y >= firstData
                        && !words.get(x)
                        && !NUMBER.matcher(cell.plain()).matches()) {
                    words.set(x);
                }
            }
        }
        int gaps = (int) IntStream.of(widths).filter(cells -> cells > 0).skip(1).count();
        int needed = IntStream.of(widths).sum();
        int room = width - LayoutBlock.MARGINS;
        int gap = needed + gaps * GAP <= room ? GAP : 1;
        narrow(widths, room - gaps * gap);
        LayoutBlock block = LayoutBlock.ofLines(
                rows.stream().map(row -> join(row, widths, words, gap)).toList(), width, height);
        return needed + gaps <= room ? block : block.cutShort();
    }

    private static void narrow(int[] widths, int room) {
        int cap = Math.max(1, room);
        while (cap > 1 && capped(widths, cap).sum() > room) {
            cap--;
        }
        System.arraycopy(capped(widths, cap).toArray(), 0, widths, 0, widths.length);
    }

    private static IntStream capped(int[] widths, int cap) {
        return IntStream.of(widths).map(cells -> Math.min(cells, cap));
    }

    private static StyledLine join(List<StyledLine> row, int[] widths, BitSet words, int gap) {
        StyledLine line = StyledLine.EMPTY;
        int x = 0;
        for (int i = 0; i < row.size(); i++) {
            StyledLine cell = row.get(i).cut(widths[i]);
            if (cell.width() > 0) {
                line = line.padded(words.get(i) ? x : x + widths[i] - cell.width())
                        .then(cell);
            }
            x += widths[i] == 0 ? 0 : widths[i] + gap;
        }
        return line;
    }
}
