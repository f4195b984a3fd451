package dev.stoa.api.view;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What a cell of a {@link Board} shows. Immutable.
 *
 * @since 1.1
 */
public final class Tile {
    /** Ground with nothing on it. */
    public static final Tile EMPTY = of("·", "").styled(Style.MUTED);

    private final Span sign;
    private final String name;
    private final Tint tint;
    private final OptionalInt seat;
    private final Optional<String> ascii;

    private Tile(Span sign, String name, Tint tint, OptionalInt seat, Optional<String> ascii) {
        this.ascii = ascii;
        this.sign = sign;
        this.name = Objects.requireNonNull(name, "a tile has a null name");
        this.tint = Objects.requireNonNull(tint, "a tile has a null tint");
        this.seat = seat;
    }

    /**
     * Makes a tile on ordinary ground.
     *
     * @param sign one or a few characters, with no padding
     * @param name what stands there, for those who cannot see it, such as {@code white king}; empty for nothing
     * @return the tile
     */
    public static Tile of(String sign, String name) {
        return new Tile(new Span(sign, Style.PLAIN), name, Tint.GROUND, OptionalInt.empty(), Optional.empty());
    }

    /**
     * {@return a copy whose sign has a meaning, unless a seat owns it}
     *
     * @param style the meaning
     */
    public Tile styled(Style style) {
        return new Tile(new Span(sign.text(), style), name, tint, seat, ascii);
    }

    /**
     * {@return a copy on other ground}
     *
     * @param ground what the ground means
     */
    public Tile tinted(Tint ground) {
        return new Tile(sign, name, ground, seat, ascii);
    }

    /**
     * Gives the sign a seat's colour: dark for seat 0, light for seat 1, and others for the rest, unless the board has {@linkplain
     * Board#withDarkSeat another dark seat}. Where seats share a
     * sign, front ends add the seat's number, so that nothing depends on colour.
     *
     * @param owner the seat, from 0
     * @return the changed tile
     */
    public Tile ownedBy(int owner) {
        if (owner < 0) {
            throw new IllegalArgumentException("A tile's seat must be 0 or more, not " + owner + ".");
        }
        return new Tile(sign, name, tint, OptionalInt.of(owner), ascii);
    }

    /**
     * Gives the sign for terminals that have only ASCII. Without one, they show a look-alike or a letter of the name.
     *
     * @param text one to four printable ASCII characters, with no space
     * @return the changed tile
     * @since 1.2
     */
    public Tile withAscii(String text) {
        if (text.isEmpty() || text.length() > 4 || !text.chars().allMatch(unit -> unit > ' ' && unit <= '~')) {
            throw new IllegalArgumentException(
                    "A tile's ASCII sign must be one to four printable ASCII characters with no space, not '" + text
                            + "'.");
        }
        return new Tile(sign, name, tint, seat, Optional.of(text));
    }

    /**
     * {@return the sign that the mode gives for terminals that have only ASCII, if any}
     *
     * @since 1.2
     */
    public Optional<String> ascii() {
        return ascii;
    }

    /** {@return what is drawn} */
    public Span sign() {
        return sign;
    }

    /** {@return what stands there, in words; empty for nothing} */
    public String name() {
        return name;
    }

    /** {@return what its ground means} */
    public Tint tint() {
        return tint;
    }

    /** {@return the seat that owns it, if any} */
    public OptionalInt seat() {
        return seat;
    }

    private List<Object> parts() {
        return List.of(sign, name, tint, seat, ascii);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tile that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return sign.hashCode();
    }
}
