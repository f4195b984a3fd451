package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Size;
import dev.stoa.api.view.Style;
import java.util.stream.Stream;

@Doc("The signs and colours of a map.")
public record Scenery(
        @Doc("The characters that its ground is strewn with; repeat one to make it common.")
        @Size(min = 1, max = 20)
        @Default(".")
        String ground,

        @Doc("The colour of its ground.") @Default("muted") Style groundStyle,
        @Doc("The colour of its walls.") @Default("plain") Style wallStyle) {
    public static final Scenery PLAIN = new Scenery(".", Style.MUTED, Style.PLAIN);

    public Scenery {
        if (!ground.matches("[.,:;'`\"~_ -]*")) {
            throw new IllegalArgumentException(
                    "Ground can be strewn with . , : ; ' ` \" ~ _ - and spaces, since other signs mean something on a map.");
        }
    }

    /** The colour of the ground itself: that of its signs, or where those have none, that of its walls, or else that of sand. */
    public Style groundColour() {
        return Stream.of(groundStyle, wallStyle)
                .filter(style -> style != Style.PLAIN && style != Style.STRONG && style != Style.MUTED)
                .findFirst()
                .orElse(Style.SAND);
    }
}
