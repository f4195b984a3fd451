package dev.stoa.ui.terminal;

import com.googlecode.lanterna.TextColor;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tint;
import java.util.List;
import java.util.OptionalInt;

/** The colour of each meaning. The background is the terminal's own, except on a board or a filled grid. */
interface Colours {
    TextColor of(Style style);

    TextColor ofGround(Tint tint);

    TextColor ofFill(Fill fill);

    /** The colour of a sign on a fill. */
    TextColor onFill(Fill fill, Style style);

    /** The colour that a sign on a board would like. */
    TextColor ofSign(Style style, OptionalInt seat);

    /** The colour of a sign on some ground. With only eight colours the two can be the same, and the sign is then white. */
    default TextColor onGround(Tint ground, Style style, OptionalInt seat) {
        TextColor liked = ofSign(style, seat);
        return liked.equals(ofGround(ground)) ? ofSign(Style.PLAIN, OptionalInt.empty()) : liked;
    }

    /** The first two seats are black and white. The others share the remaining colours in turn. */
    static <T> T forSeat(List<T> colours, int seat) {
        return colours.get(seat < 2 ? seat : 2 + (seat - 2) % (colours.size() - 2));
    }
}
